<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Parts } from './move.svelte';
  import { landingText } from './narrate';
  import Seeds from './Seeds.svelte';
  import { CUPS } from './sowing';
  import { t } from './strings';

  type Props = Omit<Parts, 'table'> & { cup: number; note: Snippet<[string]> | undefined };

  const { scene, move, cup, note }: Props = $props();
  const DOUBLE_CLICK_MS = 600;
  /** The kind of pointer that is pressing this cup. */
  let pressing = '';
  let clickedAt_ms = -Infinity;

  const letter = $derived(CUPS[cup] ?? 'A');
  const seeds = $derived(scene.view.cups[cup] ?? 0);
  const last = $derived(scene.view.last_move === letter);
  const preview = $derived(move.preview);
  const gain = $derived(preview ? (preview.sown[cup] ?? 0) - seeds : 0);
  /** What the last move captured here. */
  const lost = $derived.by(() => {
    const capture = scene.told.find((event) => event.is === 'captured');
    return capture?.seeds[capture.cups.indexOf(letter)];
  });
  const label = $derived.by(() => {
    const sowing = move.maySow(cup) && move.landing(cup);
    return [t.cup(letter, seeds), last && t.lastMove, sowing && landingText(sowing)]
      .filter(Boolean)
      .join('. ');
  });

  function click({ detail, timeStamp }: MouseEvent) {
    const byTouch = detail > 0 && pressing !== '' && pressing !== 'mouse';
    // The first of two clicks went to something that has gone from over this cup.
    const stray = detail > 1 && !byTouch && timeStamp - clickedAt_ms > DOUBLE_CLICK_MS;
    pressing = '';
    clickedAt_ms = timeStamp;
    if (byTouch) move.pointed = null;
    if (!stray) move.press(cup, byTouch);
  }

  const leave = () => {
    if (move.pointed === cup) move.pointed = null;
  };
</script>

<button
  class={{
    last,
    from: seeds > 0 && move.from === cup,
    lands: preview?.last === cup,
    falls: preview ? preview.run.includes(cup) : !!lost,
  }}
  type="button"
  aria-label={label}
  aria-disabled={!move.maySow(cup)}
  data-cup={letter}
  onpointerdown={(event) => (pressing = event.pointerType)}
  onpointermove={(event) => {
    if (event.pointerType === 'mouse') move.pointed = cup;
  }}
  onfocus={() => {
    if (!pressing) move.pointed = cup;
  }}
  onpointerleave={leave}
  onblur={leave}
  onclick={click}
>
  <span class="hollow" data-place={letter}>
    <Seeds count={seeds} variety={cup} />
    {#if preview?.last === cup || preview?.run.includes(cup)}<small data-text="= {seeds + gain}"
      ></small>
    {:else if gain > 0}<span class="drops">
        {#each { length: gain }, drop (drop)}<i></i>{/each}
      </span>
    {:else if lost && seeds === 0 && !preview}<small class="lost" data-text="−{lost}"></small>{/if}
    {@render note?.(letter)}
  </span>
  <span class="count"><b>{seeds}</b></span>
  <span class="letter" data-text={letter}></span>
</button>

<style>
  button {
    --ring: #0000;
    display: flex;
    flex-direction: var(--outwards);
    align-items: center;
    min-width: 0;
    min-height: 0;
    padding: 0 4%;
    border-radius: 14px;
    outline-offset: -1px;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  .hollow {
    flex: 1;
    width: 100%;
    outline: calc(var(--seed) * 0.2) solid var(--ring);
    outline-offset: -1px;
    border-radius: 50% / 44%;
    transition: outline-color 0.15s;
  }

  .last {
    --ring: #fdf1dc70;
  }

  .from {
    --ring: var(--gold);
  }

  .lands {
    --ring: #fff;
  }

  .lands .hollow {
    outline-style: dashed;
  }

  .falls {
    --ring: #ff8a66;
  }

  .count {
    min-width: 1.6em;
    margin: 0.22em 0;
    border-radius: 1em;
    font-size: max(1rem, var(--seed) * 0.9);
    line-height: 1.3;
    text-shadow: 0 1px 1px #0009;
  }

  [aria-disabled='false'] .count {
    background: var(--gold);
    color: var(--on-gold);
    text-shadow: none;
  }

  [data-text]::before {
    content: attr(data-text);
  }

  .letter {
    color: #f3d9b4;
    font-size: max(0.6875rem, var(--seed) * 0.5);
    line-height: 1;
  }

  small {
    position: absolute;
    top: -0.4em;
    left: 50%;
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--on-wood);
    color: var(--wood-deep);
    font-size: max(0.75rem, var(--seed) * 0.6);
    font-weight: 700;
    line-height: 1.3;
    white-space: nowrap;
    transform: translateX(-50%);
  }

  /* The seeds that would fall here on the way. */
  .drops {
    position: absolute;
    inset: calc(var(--seed) * -0.25) 0 auto;
    display: flex;
    justify-content: center;
    gap: 2px;
  }

  i {
    width: calc(var(--seed) * 0.55);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--on-wood);
    box-shadow: 0 0 0 1.5px var(--wood-deep);
  }

  .falls small {
    background: #ff8a66;
  }

  .falls .lost {
    top: 50%;
    background: none;
    color: #ffab91;
    transform: translate(-50%, -50%);
  }
</style>
