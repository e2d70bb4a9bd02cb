<script lang="ts">
  import { t } from './strings';
  import Notice from './ui/Notice.svelte';
</script>

<Notice text={t.problems.not_found} />
