<script lang="ts" module>
  export interface Column {
    heading: string;
    /** The heading in full, where it is shortened. */
    title?: string;
    /** By seat. */
    values: number[];
  }
</script>

<script lang="ts">
  import type { Player } from '../contract';
  import { t } from './strings';

  const { players, columns }: { players: Player[]; columns: Column[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="group" aria-label={t.scores} tabindex={columns.length > 5 ? 0 : undefined}>
  <table>
    <thead>
      <tr>
        <th scope="col">{t.player}</th>
        {#each columns as { heading, title }, at (at)}<th scope="col" aria-label={title}>
            {heading}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each players as player, seat (seat)}
        <tr>
          <th scope="row"><bdi>{player.name}</bdi></th>
          {#each columns as { values }, at (at)}<td>
              {String(values[seat]).replace('-', '−')}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9375rem;
    text-align: end;
  }

  th,
  td {
    padding: 0.2em 0 0.2em 0.7em;
    font-weight: 400;
    white-space: nowrap;
  }

  thead {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th:first-child {
    width: 100%;
    min-width: 5em;
    max-width: 0;
    padding-left: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }

  td:last-child {
    font-weight: 700;
  }
</style>
