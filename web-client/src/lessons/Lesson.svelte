<script lang="ts">
  import type { GameKind } from '../generated/protocol';
  import { SHOWCASE } from '../home/showcase';
  import { navigate, route } from '../lib/router.svelte';
  import NotFound from '../NotFound.svelte';
  import { t as common } from '../strings';
  import Button from '../ui/Button.svelte';
  import Finish from './Finish.svelte';
  import Frame from './Frame.svelte';
  import Step from './Step.svelte';
  import { t } from './strings';

  const { params }: { params: string[] } = $props();

  const kind = $derived((Object.keys(SHOWCASE) as GameKind[]).find((game) => game === params[0]));
  const strategy = $derived(params[1] !== undefined);
  const steps = $derived(kind ? Object.entries((strategy ? t.strategy : t)[kind]) : []);
  /** The step is kept in the address, where a reload finds it. One past the last is the end. */
  const at = $derived.by(() => {
    const step = Number(/[?&]step=([1-9]\d*)/.exec(route.search)?.[1] ?? 1);
    return Math.min(step - 1, steps.length);
  });
  const go = (to: number) => navigate(`${route.path}?step=${to + 1}`, { replace: true });
  const title = $derived(kind ? (strategy ? t.strategyOf : t.learn)(SHOWCASE[kind].title) : '');
</script>

{#if kind}
  {const step = $derived(steps[at])}
  <Frame {kind} {title} back={['/', common.home]}>
    {#snippet actions()}
      {#if step}
        <span role="img" aria-label={t.progress(at + 1, steps.length)}>
          {#each steps as [name], index (name)}<i class={{ reached: index <= at }}></i>{/each}
        </span>
        <Button kind="quiet" icon="next" label={t.skip} onclick={() => go(at + 1)} />
      {/if}
    {/snippet}
    {#snippet children(game)}
      {#if step}
        {#key at}
          <Step {kind} {game} name={step[0]} words={step[1]} onnext={() => go(at + 1)} />
        {/key}
      {:else}
        <Finish {kind} {strategy} onrestart={() => go(0)} />
      {/if}
    {/snippet}
  </Frame>
{:else}
  <NotFound />
{/if}

<style>
  span {
    display: flex;
    gap: 4px;
  }

  i {
    width: 8px;
    height: 8px;
    border: 1px solid var(--on-cloth-muted);
    border-radius: 50%;
  }

  .reached {
    border-color: var(--gold);
    background: var(--gold);
  }
</style>
