<!-- The boards that this device keeps. -->
<script lang="ts">
  import type { Work } from '../engine/requests/analysis';
  import { dateAndTime } from '../i18n/format';
  import FileFault from '../review/FileFault.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { Attempt } from './attempt.svelte';
  import { fromShelf, fromText } from './opening';
  import { boards, discard, MOST_KEPT, workOf } from './shelf';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import { branchAt, lineAfter } from './tree';

  const MOVES_NAMED = 8;

  interface Props {
    /** The id of the board that is open. */
    current: string;
    onopen: (study: Study) => void;
    onclose: () => void;
  }

  const { current, onopen, onclose }: Props = $props();
  const attempt = new Attempt((study) => onopen(study));
  let listed = $state.raw(boards());
  let doomed = $state<string>();

  function titleOf(work: Work | null): string {
    if (!work) return t.title;
    const { players, tree, rules } = work;
    const first = lineAfter(tree, null).slice(0, MOVES_NAMED);
    const moves = first.map((at) => branchAt(tree, at)?.move).join(' ');
    const titles = [players.filter(Boolean).join(' – '), tree.comment, moves, rules.start];
    return titles.find(Boolean) ?? t.newBoard;
  }

  function remove(id: string) {
    discard(id);
    listed = boards();
    if (id === current) void attempt.open(() => fromText(''));
  }
</script>

<Sheet title={t.boards} {onclose}>
  <p class="muted">{t.boardsKept(MOST_KEPT)}</p>
  <FileFault fault={attempt.fault} />
  <ul class="plain">
    {#each listed as { id, opened_ms } (id)}
      {const title = $derived(titleOf(workOf(id)))}
      <li>
        <button
          type="button"
          aria-current={id === current}
          onclick={() => attempt.open(() => fromShelf(id))}
        >
          <b>{title}</b>
          <span class="muted">{dateAndTime(opened_ms)}</span>
        </button>
        <Button
          kind="quiet"
          icon="close"
          label={t.deleteBoard(title)}
          onclick={() => (doomed = id)}
        />
      </li>
    {/each}
  </ul>
  {#snippet footer()}
    <Button kind="primary" icon="plus" onclick={() => attempt.open(() => fromText(''))}>
      {t.newBoard}
    </Button>
  {/snippet}
</Sheet>

{#if doomed}
  <Confirm
    title={t.deleteBoard(titleOf(workOf(doomed)))}
    text={t.deleteBoardText}
    action={t.delete}
    onconfirm={() => doomed && remove(doomed)}
    onclose={() => (doomed = undefined)}
  />
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  button {
    display: grid;
    padding: 0.375rem 0.5rem;
    border-radius: var(--radius);
    text-align: start;
  }

  [aria-current='true'] {
    background: var(--tint);
  }

  b {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
