<!-- The tournament's own strip above one of its tables, which friends' rooms never download. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import type { TournamentTable } from '../generated/protocol';
  import { withStrings } from '../i18n/catalogue.svelte';
  import type { Session } from './session.svelte';

  type Strip = Component<{ table: TournamentTable; code: string; seated: boolean; over: boolean }>;

  const { session, table }: { session: Session; table: TournamentTable } = $props();
  const [load] = Object.values(
    import.meta.glob<Strip>('../tournament/TableSlot.svelte', { import: 'default' }),
  );
  const strip = load && withStrings(load);
</script>

{#await strip then Strip}
  <Strip
    {table}
    code={session.code}
    seated={session.me !== undefined}
    over={Boolean(session.match?.result)}
  />
{/await}
