<script lang="ts">
  import { t } from '../strings';

  let { value = $bindable() }: { value: string } = $props();
</script>

<input
  class="screen"
  type="search"
  bind:value
  aria-label={t.findPlayer}
  placeholder={t.findPlayer}
  autocomplete="off"
  spellcheck="false"
/>
