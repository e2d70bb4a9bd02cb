<!-- The one sheet that the organiser has open. -->
<script lang="ts">
  import { toast } from '../../lib/notices.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import FormSheet from '../parts/FormSheet.svelte';
  import type { Shown } from '../tournament.svelte';
  import AddSheet from './AddSheet.svelte';
  import AmendSheet from './AmendSheet.svelte';
  import ChangeSheet from './ChangeSheet.svelte';
  import ConfigureSheet from './ConfigureSheet.svelte';
  import EntrantMenu from './EntrantMenu.svelte';
  import ImportSheet from './ImportSheet.svelte';
  import LinkSheet from './LinkSheet.svelte';
  import MessageSheet from './MessageSheet.svelte';
  import OrganiserLink from './OrganiserLink.svelte';
  import RuleSheet from './RuleSheet.svelte';
  import StartSheet from './StartSheet.svelte';
  import { t } from './strings';
  import SwapSheet from './SwapSheet.svelte';
  import TableMenu from './TableMenu.svelte';
  import TimeSheet from './TimeSheet.svelte';

  const { tournament, view }: Shown = $props();
  const { errand } = $derived(tournament);
  const onclose = () => (tournament.errand = undefined);

  function replaced() {
    tournament.errand = { to: 'welcome' };
    toast(t.replaced);
  }
</script>

{#if errand?.to === 'welcome'}
  <Sheet title={t.keepLink} {onclose}>
    <OrganiserLink {tournament} {view} />
    {#snippet footer()}<Button onclick={onclose}>{t.kept}</Button>{/snippet}
  </Sheet>
{:else if errand?.to === 'replace'}
  <FormSheet
    title={t.replace}
    action={t.replace}
    danger
    run={() => tournament.order({ do: 'replace_secret' })}
    ondone={replaced}
    {onclose}
  >
    <p>{t.replaceEffect}</p>
  </FormSheet>
{:else if errand?.to === 'finish'}
  <FormSheet
    title={t.finish}
    action={t.finish}
    danger
    run={() => tournament.order({ do: 'finish' })}
    {onclose}
  >
    <p>{t.finishEffect}</p>
  </FormSheet>
{:else if errand?.to === 'start'}
  <StartSheet {tournament} {view} {onclose} />
{:else if errand?.to === 'configure'}
  <ConfigureSheet {tournament} {view} {onclose} />
{:else if errand?.to === 'add'}
  <AddSheet {tournament} {view} {onclose} />
{:else if errand?.to === 'import'}
  <ImportSheet {tournament} {view} {onclose} />
{:else if errand?.to === 'entrant'}
  <EntrantMenu {tournament} {view} entrant={errand.entrant} {onclose} />
{:else if errand?.to === 'link'}
  <LinkSheet {tournament} {view} entrant={errand.entrant} {onclose} />
{:else if errand?.to === 'change'}
  <ChangeSheet {tournament} {view} entrant={errand.entrant} change={errand.change} {onclose} />
{:else if errand?.to === 'table'}
  <TableMenu {tournament} {view} round={errand.round} table={errand.table} {onclose} />
{:else if errand?.to === 'time'}
  <TimeSheet {tournament} table={errand.table} {onclose} />
{:else if errand?.to === 'amend'}
  <AmendSheet {tournament} {view} {errand} {onclose} />
{:else if errand?.to === 'message'}
  <MessageSheet {tournament} table={errand.table} {onclose} />
{:else if errand?.to === 'swap'}
  <SwapSheet {tournament} {view} entrant={errand.entrant} {onclose} />
{:else if errand?.to === 'rule'}
  <RuleSheet {tournament} {view} dispute={errand.dispute} {onclose} />
{/if}
