<!-- Each cup's value and best line. They keep the board's order, so that none moves under a finger. -->
<script lang="ts">
  import type { CupAnalysis } from '../engine/requests/analysis';
  import { explain } from '../strings/problems';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import type { Thinker } from './thinker.svelte';
  import { cupOf, withMove } from './tree';
  import { valueText } from './words';

  const { study, thinker }: { study: Study; thinker: Thinker } = $props();
  const { view } = $derived(study.shown.sight);
  const analysis = $derived(study.isBehind ? undefined : thinker.analysis);
  const mover = $derived(study.names[view.to_move ?? 0] ?? '');
  const rests = $derived(thinker.on && !thinker.thinking && !thinker.analysis?.is_finished);

  const hint = $derived.by(() => {
    if (view.ending) return t.gameOver;
    if (!thinker.on) return t.valuesOff;
    return `${t.valuesFor(mover)} ${analysis ? t.depth(analysis.depth) : t.thinking}`;
  });

  /** Adds the whole line, and goes to its first move. */
  function add({ line }: CupAnalysis) {
    study.edit((edit) => withMove({ ...edit, tree: line.reduce(withMove, edit).tree }, line[0]));
  }
</script>

<section aria-label={t.values} data-depth={analysis?.depth}>
  <Toggle label={t.values} {hint} checked={thinker.on} onchange={(on) => (thinker.on = on)} />
  {#if thinker.on}
    <ul class="plain">
      {#each Array.from(view.legal) as letter (letter)}
        {const cup = $derived(analysis?.cups.find(({ line }) => cupOf(line[0]) === letter))}
        {const best = $derived(cup !== undefined && cup === analysis?.cups[0])}
        <li class={{ best }}>
          <button type="button" class="line" onclick={() => study.play(letter)}>
            <b class="cup">{cup?.line[0] ?? letter}</b>
            <span class="value">
              <b>{cup ? valueText(cup) : '…'}</b>
              {#if cup && cup.certainty !== 'estimate'}
                <small>{cup.certainty === 'exact' ? t.exact : t.forced}</small>
              {/if}
            </span>
            {#if best}<span class="unseen">{t.best}</span>{/if}
            <span class="muted moves">{cup?.line.slice(1).join(' ')}</span>
          </button>
          <button
            type="button"
            class="add"
            aria-label={t.addLine(letter)}
            title={t.addLine(letter)}
            onclick={() => cup && add(cup)}
          >
            <Icon name="plus" size={20} />
          </button>
        </li>
      {/each}
    </ul>
    {#if analysis?.cups.some(({ certainty }) => certainty === 'exact')}
      <p class="muted">{t.exactMeans}</p>
    {/if}
    {#if thinker.failure}<p class="error" role="alert">{explain(thinker.failure)}</p>{/if}
    {#if rests}<Button kind="quiet" onclick={() => thinker.thinkOn()}>{t.thinkOn}</Button>{/if}
  {/if}
</section>

<style>
  li,
  .line {
    display: flex;
    align-items: center;
    border-radius: var(--radius);
  }

  .best {
    background: var(--tint);
  }

  .line {
    flex: 1;
    gap: 0.5rem;
    min-width: 0;
    height: var(--target);
    padding-left: 0.5rem;
    text-align: start;
  }

  .cup {
    flex: 0 0 2.25rem;
  }

  .value {
    display: grid;
    flex: 0 0 3.75rem;
    line-height: 1.15;
    white-space: nowrap;
  }

  small {
    color: var(--good);
    font-size: 0.75rem;
  }

  .moves {
    max-height: 2.5em;
    overflow: hidden;
    line-height: 1.25;
  }

  .add {
    display: grid;
    flex: 0 0 var(--target);
    place-items: center;
    height: var(--target);
    color: var(--primary);
  }
</style>
