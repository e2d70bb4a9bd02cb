<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Parts } from './move.svelte';
  import { outlook, scoresAfter } from './narrate';
  import { rowOf, seedsIn } from './sowing';
  import { t } from './strings';

  type Props = Omit<Parts, 'table'> & { seat: number; onclose: () => void };

  const { scene, move, seat, onclose }: Props = $props();
  const id = $props.id();

  const { view } = $derived(scene);
  const ownRow = $derived(seedsIn(view.cups, rowOf(seat)));
  const seeds = $derived(ownRow + seedsIn(view.cups, rowOf(1 - seat)));
  /** Starts again from the suggestion if the board changes meanwhile. */
  let mine = $derived(view.offer?.share[seat] ?? ownRow);
  const share: [number, number] = $derived(
    seat === 0 ? [mine, seeds - mine] : [seeds - mine, mine],
  );
  const scores = $derived(scoresAfter(view, share));

  function send() {
    void move.send({ do: 'offer', share });
    onclose();
  }
</script>

<Sheet title={t.offerTitle} {onclose}>
  <p>{t.offerText(seeds)}</p>
  <label for={id}><b>{t.yourShare}</b> {t.seeds(mine)}</label>
  <div class="share">
    <Button icon="minus" label={t.fewer} disabled={mine <= 0} onclick={() => (mine -= 1)} />
    <input {id} type="range" min="0" max={seeds} aria-valuetext={t.seeds(mine)} bind:value={mine} />
    <Button icon="plus" label={t.more} disabled={mine >= seeds} onclick={() => (mine += 1)} />
  </div>
  <output aria-label={t.finalScore}>
    {#each [seat, 1 - seat] as player (player)}
      <span><bdi>{scene.who(player).name}</bdi> <b>{scores[player]}</b></span>
    {/each}
    <span class="outlook">{outlook(scores, scene.who)}</span>
  </output>
  {#snippet footer()}
    <Button disabled={mine === ownRow} onclick={() => (mine = ownRow)}>{t.ownRows}</Button>
    <Button kind="primary" disabled={!move.free || scene.pacer.behind} onclick={send}>
      {t.send}
    </Button>
  {/snippet}
</Sheet>

<style>
  label {
    display: flex;
    justify-content: space-between;
  }

  /* Sideways, the score matters more than the explanation. */
  @media (max-height: 26rem) {
    p {
      display: none;
    }
  }

  .share {
    display: flex;
    gap: 0.75rem;
  }

  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--primary);
  }

  output {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0 1rem;
    padding: 0.75rem;
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }

  output :is(b, bdi) {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  output b {
    font-size: 2rem;
    line-height: 1.2;
  }

  .outlook {
    grid-column: 1 / -1;
  }
</style>
