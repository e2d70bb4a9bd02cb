<!-- What can be said of the present move, or done to it. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import { annotated, branchAt, isOnMainLine, promoted, pruned } from './tree';

  const MOST_LETTERS = 2000;
  const JUDGEMENTS = ['!!', '!', '!?', '?!', '?', '??'] as const;

  const { study }: { study: Study } = $props();
  let asking = $state(false);

  const branch = $derived(branchAt(study.tree, study.at));
  const say = (words: Parameters<typeof annotated>[1]) =>
    study.edit((edit) => annotated(edit, words));

  /** A bare last move is easily played again, so only more than that is asked about. */
  function remove() {
    asking = !!branch?.comment || study.tree.branches.some(({ parent }) => parent === study.at);
    if (!asking) study.edit(pruned);
  }
</script>

<textarea
  rows="2"
  maxlength={MOST_LETTERS}
  aria-label={branch ? t.commentOn(branch.move) : t.commentOnStart}
  placeholder={branch ? t.commentOn(branch.move) : t.commentOnStart}
  value={(branch ?? study.tree).comment}
  oninput={({ currentTarget }) => say({ comment: currentTarget.value })}></textarea>
{#if branch}
  <div class="judgements" role="group" aria-label={t.judgement}>
    {#each JUDGEMENTS as judgement (judgement)}
      {const chosen = $derived(branch.judgement === judgement)}
      <button
        type="button"
        aria-pressed={chosen}
        aria-label="{judgement} {t.judgements[judgement]}"
        title={t.judgements[judgement]}
        onclick={() => say({ judgement: chosen ? '' : judgement })}
      >
        {judgement}
      </button>
    {/each}
  </div>
  <div class="row">
    <Button kind="quiet" icon="close" onclick={remove}>{t.remove}</Button>
    {#if !isOnMainLine(study.tree, study.at)}
      <Button kind="quiet" icon="send" onclick={() => study.edit(promoted)}>{t.promote}</Button>
    {/if}
  </div>
  {#if asking}
    <Confirm
      title={t.remove}
      text={t.removeAll(branch.move)}
      action={t.delete}
      onconfirm={() => study.edit(pruned)}
      onclose={() => (asking = false)}
    />
  {/if}
{/if}

<style>
  textarea {
    resize: vertical;
  }

  .judgements {
    display: grid;
    grid-template-columns: repeat(6, minmax(var(--target), 1fr));
    border-radius: var(--radius);
    background: var(--sunken);
  }

  button {
    height: var(--target);
    border-radius: var(--radius);
    font-weight: 700;
  }

  [aria-pressed='true'] {
    background: var(--primary);
    color: var(--on-primary);
  }

  .row {
    gap: 0;
    color: var(--primary);
    font-size: 0.875rem;
  }
</style>
