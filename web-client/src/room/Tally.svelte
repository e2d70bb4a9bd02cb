<!-- How the evening stands: the series, and wins and points over the room's matches. -->
<script lang="ts">
  import type { RoomView } from '../generated/protocol';
  import { t } from '../strings';
  import { memberName, present } from './names';

  const { room }: { room: RoomView } = $props();
  const { series } = $derived(room);
  const names = (ids: number[]) => ids.map((id) => memberName(room, id)).join(', ');
  const rows = $derived(
    present(room)
      .filter(({ seated, wins, points }) => seated === true || wins !== 0 || points !== 0)
      .sort((a, b) => b.wins - a.wins || b.points - a.points),
  );
</script>

{#if series && series.eliminated.length > 0}
  {const left = $derived(names(series.remaining))}
  <p>
    <b>{series.remaining.length === 1 ? t.seriesWon(left) : t.stillIn(left)}</b>
    {(series.by_lot ? t.outByLot : t.out)(names(series.eliminated.slice(-1)))}
  </p>
{/if}
{#if room.played > 1}
  <table>
    <thead>
      <tr>
        <th scope="col">{t.tally(room.played)}</th><th scope="col">{t.winsColumn}</th><th
          scope="col"
        >
          {t.points}
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { id, wins, points } (id)}
        <tr><th scope="row">{memberName(room, id)}</th><td>{wins}</td><td>{points}</td></tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  p {
    padding: 0.5rem 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 0.9375rem;
  }

  table {
    border-collapse: collapse;
    font-size: 0.875rem;
  }

  thead {
    border-bottom: 1px solid var(--line);
    color: var(--muted);
  }

  th,
  td {
    padding: 0.1875rem 0.5rem;
    font-weight: 400;
    text-align: end;
  }

  th:first-child {
    overflow-wrap: anywhere;
    text-align: start;
  }
</style>
