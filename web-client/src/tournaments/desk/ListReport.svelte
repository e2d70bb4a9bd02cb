<!-- What the server made of a list: its faults by line, or else who would enter. -->
<script lang="ts">
  import type { ImportFault, ImportReport } from '../../generated/protocol';
  import Button from '../../ui/Button.svelte';
  import { t as shared } from '../strings';
  import { t } from './strings';

  const { report, oncolumn }: { report: ImportReport; oncolumn: (column: number) => void } =
    $props();
  const { faults, entrants, skipped_lines } = $derived(report);
  const rated = $derived(entrants.some(({ rating }) => rating != null));

  function cause({ fault, message }: ImportFault): string {
    if (fault.kind === 'duplicate') return t.duplicate(fault.other_line);
    if (fault.kind === 'too_many') return t.tooMany(fault.most);
    return (t.listFaults as Partial<Record<string, string>>)[fault.kind] ?? message;
  }
</script>

{#if faults.length > 0}
  <p class="error"><b>{t.nobodyAdded}</b></p>
  <ul class="stack">
    {#each faults as one, at (at)}
      {const { line, text, fault } = $derived(one)}
      <li>
        {#if text}<b>{t.line(line)}</b> <q>{text}</q><br />{/if}
        {cause(one)}
        {#if fault.kind === 'which_column'}
          <div class="row">
            {#each fault.columns as cell, index (index)}
              {#if cell}<Button onclick={() => oncolumn(index + 1)}>{cell}</Button>{/if}
            {/each}
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p>
    <b>{t.found(entrants.length)}</b>
    {#if skipped_lines.length > 0}{t.skipped(skipped_lines.join(', '))}{/if}
  </p>
  <table aria-live="off">
    <thead>
      <tr>
        <th scope="col">{shared.line}</th>
        <th scope="col" class="who">{shared.name}</th>
        {#if rated}<th scope="col">{shared.rating}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each entrants as { line, name, rating }, at (at)}
        <tr>
          <td class="muted">{line}</td>
          <td class="who">{name}</td>
          {#if rated}<td class="muted">{rating}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  li {
    padding-left: 0.75rem;
    border-left: 3px solid var(--danger);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }

  .row {
    margin-top: 0.5rem;
  }

  th:not(.who) {
    width: 3.5rem;
  }
</style>
