<!-- How many cards of each rank have been scooped, as a player who counts would know. -->
<script lang="ts">
  import { t as game } from '../games/elewenjewe/strings';
  import { t } from './strings';

  const { cards }: { cards: string[] } = $props();
  const RANKS = Array.from('A23456789TJQK');
  const headings = $derived([...RANKS.slice(0, 9), '10', ...Array.from(game.pictureLetters)]);
</script>

<table>
  <caption class="muted">{t.scooped}</caption>
  <thead>
    <tr>
      {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    <tr>
      {#each RANKS as rank (rank)}
        <td>{cards.filter((card) => card.startsWith(rank)).length}</td>
      {/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 100%;
    margin-top: 0.25rem;
    border-collapse: collapse;
    font-size: 0.8125rem;
    table-layout: fixed;
  }

  caption {
    text-align: start;
  }

  th,
  td {
    padding: 0.0625rem 0;
    border: 1px solid var(--line);
    text-align: center;
  }

  th {
    background: var(--sunken);
  }
</style>
