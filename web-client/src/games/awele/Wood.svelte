<!-- The board itself: a cylinder split lengthwise and opened on its hinges, a player to each half. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { measure } from '../../lib/measure';
  import Cup from './Cup.svelte';
  import Flower from './Flower.svelte';
  import type { Parts } from './move.svelte';
  import Seeds from './Seeds.svelte';
  import { rowOf } from './sowing';
  import { t } from './strings';

  interface Props extends Omit<Parts, 'table'> {
    near: number;
    /** Drawn in each cup, and given its letter. */
    note?: Snippet<[string]>;
  }

  const { scene, move, near, note }: Props = $props();
  let wood = $state<HTMLElement>();

  const over = $derived.by(() => {
    const place = wood?.querySelector(`[data-place="${scene.handful?.over ?? ''}"]`);
    if (!wood || !place) return undefined;
    const [board, { x, y, width, height }] = [
      wood.getBoundingClientRect(),
      place.getBoundingClientRect(),
    ];
    return `translate(${x + width / 2 - board.x}px, ${y + height / 3 - board.y}px)`;
  });
</script>

<div
  class="room"
  {@attach measure({ 'wood-flat': (w, h) => w >= 1.12 * h, 'wood-low': (_, h) => h < 250 })}
>
  <div class="wood" bind:this={wood}>
    {#each [near, 1 - near] as seat (seat)}
      <div class={['half', { far: seat !== near }]}>
        <div
          class="cups"
          role="group"
          aria-label={seat === scene.reader ? t.ownRow : t.rowOf(scene.who(seat).name)}
        >
          {#each seat === near ? rowOf(seat) : rowOf(seat).reverse() as cup (cup)}
            <Cup {scene} {move} {cup} {note} />
          {/each}
        </div>
        <div class="lid">
          <Flower />
          <span class="hollow" data-place={seat}>
            <Seeds count={scene.view.captured[seat] ?? 0} variety={seat} long />
          </span>
          <Flower />
        </div>
      </div>
    {/each}
    <i class="hinge"></i>
    <i class="hinge"></i>
    {#if scene.handful}
      <span
        class="handful"
        style:transform={over}
        style:transition-duration="{scene.handful.travel_ms}ms"
      >
        <Seeds count={scene.handful.seeds} />
      </span>
    {/if}
  </div>
</div>

<style>
  .room {
    display: grid;
    grid-area: wood;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    height: 100%;
    min-height: 0;
  }

  .wood {
    --width: min(100 * var(--cqw), 165 * var(--cqh), 58rem);
    --seed: calc(var(--width) * 0.038);
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    gap: 3px;
    width: var(--width);
    height: min(100 * var(--cqh), var(--width) * 1.06, 34rem);
    color: var(--on-wood);
  }

  .half {
    --outwards: column;
    --toward: to bottom;
    display: flex;
    flex: 1;
    flex-direction: var(--outwards);
    gap: 3%;
    min-height: 0;
    padding: 3% 2.2%;
    border-radius: 10px 10px calc(var(--seed) * 3) calc(var(--seed) * 3);
    background:
      linear-gradient(to right, #1d0c0470, #0000 5% 95%, #1d0c0470),
      url('./grain.svg') 0 0 / 100% 100%,
      linear-gradient(var(--toward), #74401f, #a56634 14%, #8a4f27 50%, #8f5429 76%, #623417);
    box-shadow:
      inset 0 1px 1px #f0bd8580,
      inset 0 -3px 5px #1d0c0499,
      0 6px 14px #0006;
  }

  .far {
    --outwards: column-reverse;
    --toward: to top;
    border-radius: calc(var(--seed) * 3) calc(var(--seed) * 3) 10px 10px;
  }

  .cups {
    display: grid;
    flex: 2.3;
    grid-template: minmax(0, 1fr) / repeat(6, 1fr);
    min-height: 0;
  }

  .lid {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 1fr 3.8fr 1fr;
    gap: 1%;
    min-height: 0;
    padding: 0 2%;
  }

  .lid .hollow {
    border-radius: 10rem;
  }

  .wood :global(.hollow) {
    position: relative;
    background: radial-gradient(ellipse at 50% 68%, #5a3018, #3a1d0c 62%, #241006);
    box-shadow:
      inset 0 calc(var(--seed) * 0.35) calc(var(--seed) * 0.6) #000b,
      0 1.5px 1px #eab57c8c,
      0 -1px 1px #1d0c0480;
  }

  @media (forced-colors: active) {
    .wood :global(.hollow) {
      border: 1px solid;
    }
  }

  .hinge {
    position: absolute;
    top: 50%;
    left: 13.5%;
    width: 9%;
    height: calc(var(--seed) * 0.75);
    border-radius: 3px;
    background:
      repeating-linear-gradient(to right, #0000 0 31%, #2a1c06 31% 34.5%),
      linear-gradient(#7a5a1e, #ecd08a 35%, #a47c2c 65%, #4c350e);
    box-shadow: 0 1px 2px #000a;
    transform: translateY(-50%);
  }

  .hinge + .hinge {
    left: 77.5%;
  }

  .handful {
    position: absolute;
    top: 0;
    left: 0;
    filter: drop-shadow(0 calc(var(--seed) * 0.6) 3px #0009);
    pointer-events: none;
    transition: transform ease-in-out;
  }

  :global(:where([data-fits~='wood-flat'])) {
    .wood {
      --seed: calc(var(--width) * 0.029);
    }

    .half {
      gap: 2%;
      padding-block: 2% 1.6%;
    }

    .far {
      padding-block: 1.6% 2%;
    }

    .cups {
      flex: 2.9;
    }
  }

  /* With little height the stores make way for the cups. The plates have their counts. */
  :global(:where([data-fits~='wood-low'])) {
    .wood {
      --width: min(100 * var(--cqw), 240 * var(--cqh));
    }

    .half {
      gap: 0;
    }

    .lid {
      flex: 0 0 0;
      visibility: hidden;
    }
  }
</style>
