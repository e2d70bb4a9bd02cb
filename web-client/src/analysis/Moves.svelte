<!-- The tree of moves, in which each variation is set in below the move that it replaces. -->
<script lang="ts">
  import { t as review } from '../review/strings';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import { type At, branchAt, forks, pathTo } from './tree';

  /** A phone cannot draw thousands of moves, so a larger tree opens only the present variation. */
  const MOST_DRAWN = 400;

  const { study }: { study: Study } = $props();
  let box = $state<HTMLElement>();

  const following = $derived(forks(study.tree));
  const opened = $derived(
    study.tree.branches.length > MOST_DRAWN ? new Set(pathTo(study.tree, study.at)) : undefined,
  );
  const firstPly = $derived(study.rules.start?.endsWith('N') ? 1 : 0);

  /** The first of the `choices` and the main moves after it, each with those that it was chosen over. */
  function lineOf(choices: number[]) {
    const line = [];
    for (let [at, ...others] = choices; at !== undefined; [at, ...others] = following(at))
      line.push({ at, others, branch: branchAt(study.tree, at) });
    return line;
  }

  function nameOf(at: number): string {
    const branch = branchAt(study.tree, at);
    return branch ? branch.move + branch.judgement : '';
  }

  function numberOf(ply: number, resumes: boolean): string {
    const number = Math.floor(ply / 2) + 1;
    return ply % 2 === 0 ? `${number}.` : resumes ? `${number}…` : '';
  }

  // It scrolls only itself, since on a phone the page must stay at the board.
  $effect(() => {
    const current = box?.querySelector<HTMLElement>(`[data-at="${study.at}"]`);
    if (!box || !current) return;
    const below = current.offsetTop + current.offsetHeight - box.clientHeight;
    box.scrollTop = Math.min(current.offsetTop, Math.max(box.scrollTop, below));
  });
</script>

{#snippet place(at: At, number: string, text: string)}
  <button
    type="button"
    aria-current={at === study.at}
    data-at={`${at}`}
    onclick={() => study.go(at)}
  >
    {#if number}<small>{number}</small>{/if}
    {text}
  </button>
{/snippet}

{#snippet moves(choices: number[], ply: number)}
  {const line = $derived(lineOf(choices))}
  {#each line as { at, others, branch }, index (at)}
    {const before = $derived(line[index - 1])}
    {const resumes = $derived(!before || before.others.length > 0 || !!before.branch?.comment)}
    {@render place(at, numberOf(ply + index, resumes), nameOf(at))}
    {#if branch?.comment}<p>{branch.comment}</p>{/if}
    {#each others as other (other)}
      <div class="variation" role="group" aria-label={t.variation}>
        {#if !opened || opened.has(other) || following(other).length === 0}
          {@render moves([other], ply + index)}
        {:else}
          {@render place(other, numberOf(ply + index, true), `${nameOf(other)} …`)}
        {/if}
      </div>
    {/each}
  {/each}
{/snippet}

<section aria-label={review.moves} bind:this={box}>
  {@render place(null, '', t.start)}
  {#if study.tree.comment}<p>{study.tree.comment}</p>{/if}
  {#if study.tree.branches.length === 0}<p>{t.noMoves}</p>{/if}
  {@render moves(following(null), firstPly)}
</section>

<style>
  section,
  .variation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  /* Its height is fixed, so that nothing below moves when a move is added. */
  section {
    position: relative;
    align-content: start;
    height: clamp(7.5rem, 24svh, 17rem);
    padding: 0.25rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-weight: 700;
  }

  .variation {
    flex: 0 0 calc(100% - 0.375rem);
    min-width: 0;
    margin: 0.125rem 0 0.125rem 0.375rem;
    border-left: 2px solid var(--line);
    font-weight: 400;
  }

  button {
    min-width: var(--target);
    height: var(--target);
    padding: 0 0.375rem;
    border-radius: var(--radius);
    outline-offset: -3px;
    white-space: nowrap;
  }

  small {
    color: var(--muted);
    font-weight: 400;
  }

  [aria-current='true'] {
    background: var(--primary);
    color: var(--on-primary);
  }

  [aria-current='true'] small {
    color: inherit;
  }

  p {
    min-width: 0;
    padding: 0.125rem 0.375rem;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
</style>
