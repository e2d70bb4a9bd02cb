<!-- A game's puzzles, or with an id one of them. -->
<script lang="ts">
  import { GAMES } from '../home/showcase';
  import NotFound from '../NotFound.svelte';
  import Button from '../ui/Button.svelte';
  import Load from '../ui/Load.svelte';
  import Notice from '../ui/Notice.svelte';
  import { loadPuzzles } from './collection';
  import Overview from './Overview.svelte';
  import Solver from './Solver.svelte';
  import { t } from './strings';

  const { params }: { params: string[] } = $props();
  const [name, id] = $derived(params);
  const kind = $derived(GAMES.find((game) => game === name));
</script>

{#if kind}
  <Load from={() => loadPuzzles(kind)}>
    {#snippet children(puzzles)}
      {const puzzle = $derived(puzzles.find((one) => one.id === id))}
      {#if puzzle}
        <Solver {kind} {puzzles} {puzzle} />
      {:else if id}
        <Notice text={t.unknown}>
          <Button kind="primary" href="/puzzles/{kind}">{t.all}</Button>
        </Notice>
      {:else}
        <Overview {kind} {puzzles} />
      {/if}
    {/snippet}
  </Load>
{:else}
  <NotFound />
{/if}
