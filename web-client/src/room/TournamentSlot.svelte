<!-- The tournament's own strip above one of its tables, which friends' rooms never download. -->
<script lang="ts">
  import type { TournamentTable } from '../generated/protocol';
  import { withStrings } from '../i18n/catalogue.svelte';
  import type { Session } from './session.svelte';

  const { session, table }: { session: Session; table: TournamentTable } = $props();
  const strip = withStrings(() => import('../tournaments/table/Strip.svelte'));
</script>

{#await strip then { default: Strip }}<Strip {session} {table} />{/await}
