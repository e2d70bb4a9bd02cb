<!-- A card's face, as large as `--card-w` and `--card-h` say. Whoever shows it gives it its name. -->
<script lang="ts">
  import { suitOf } from './cards';
  import { PORTRAITS, RANK_STROKES, SUIT_SHAPES } from './glyphs';
  import { t } from './strings';
  import type { Card } from './types';

  /** Only the left side of a `covered` card shows. A `squat` one is for a crowded table. */
  const { card, cut = 'full' }: { card: Card; cut?: 'full' | 'covered' | 'squat' } = $props();

  const rank = $derived(card.charAt(0));
  const suit = $derived(suitOf(card));
  const portrait = $derived(PORTRAITS[rank]);
  const letter = $derived(portrait ? t.pictureLetters.charAt('JQK'.indexOf(rank)) : rank);
  const place = $derived.by(() => {
    if (cut === 'covered') return 'translate(4 31)';
    if (cut === 'squat') return 'translate(22 26) scale(1.15)';
    return portrait ? 'translate(31 4.5) scale(.76)' : 'translate(16.5 35.5) scale(1.3)';
  });
</script>

<span class={['face', { red: suit === 'D' || suit === 'H' }]} data-card={card}>
  <svg
    viewBox="0 0 50 {suit && cut === 'squat' ? 53 : 70}"
    preserveAspectRatio={cut === 'covered' ? 'xMinYMin' : undefined}
    aria-hidden="true"
  >
    {#if suit}
      {#if cut === 'full' && portrait}
        <path d="M13 70q1-11 16-11t16 11" />
        <ellipse cx="29" cy="50" rx="7.2" ry="9" fill="#8a5530" />
        <path d="M24.5 49.5h2.5m4 0h2.5m-6.5 5q2 1.3 4 0" class="features" />
        <path d={portrait.hat} />
        <path d={portrait.beads} class="beads" />
      {:else if cut === 'full'}
        <circle cx="29.5" cy="48.5" r="17.5" class="ring" pathLength="24" />
      {/if}
      <path d={RANK_STROKES[letter]} class="rank" transform="translate(6 6)" />
      <path d={SUIT_SHAPES[suit]} transform={place} />
    {:else}
      <!-- The joker is a broom, because Ipalemo clears the table. -->
      <path d="m12 4 2.4 6 6.4.4-5 4.2 1.7 6.2-5.5-3.5-5.5 3.5 1.7-6.2-5-4.2 6.4-.4z" />
      <path d="M41 12 29 36" class="rank" />
      <path d="M29 36 6 54m23-18L10 59m19-23L16 62m13-26-7 28m7-28v29" class="straw" />
      <path d="m25 34 8 4" class="rank" />
    {/if}
  </svg>
</span>

<style>
  .face {
    display: block;
    flex: none;
    width: var(--card-w);
    height: var(--card-h);
    overflow: hidden;
    border-radius: calc(var(--card-w) * 0.11);
    background: var(--card);
    color: var(--card-black);
    box-shadow:
      0 0 0 1px #0b0e2c40,
      0 1px 3px #0b0e2c66;
    forced-color-adjust: none;
  }
  .red {
    color: var(--card-red);
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .rank,
  .ring,
  .beads,
  .straw,
  .features {
    fill: none;
    stroke: currentColor;
  }
  .rank {
    stroke-width: 3.7;
  }
  .ring {
    stroke-width: 1.5;
    stroke-dasharray: 0 1;
    opacity: 0.45;
  }
  .beads {
    stroke: #f6cd6b;
    stroke-width: 2;
    stroke-dasharray: 0 3;
  }
  .straw {
    stroke: #b07a1e;
    stroke-width: 2.4;
  }
  .features {
    stroke: #2a1608;
    stroke-width: 1.1;
  }
</style>
