<!-- Back and forth along the present line, by buttons or the arrow keys. -->
<script lang="ts">
  import { t as review } from '../review/strings';
  import Button from '../ui/Button.svelte';
  import type { IconName } from '../ui/icons';
  import { t } from './strings';
  import type { Study } from './study.svelte';
  import { type At, branchAt, lineAfter } from './tree';

  const { study, onturn }: { study: Study; onturn: () => void } = $props();
  const onward = $derived(lineAfter(study.tree, study.at));
  const back = $derived(branchAt(study.tree, study.at)?.parent);

  function onkeydown(event: KeyboardEvent) {
    const to = { ArrowLeft: back, ArrowRight: onward[0] }[event.key];
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey;
    if (to === undefined || isTaken || document.activeElement?.closest('input, textarea, dialog'))
      return;
    event.preventDefault();
    study.go(to);
  }
</script>

<svelte:window {onkeydown} />

{#snippet step(icon: IconName, label: string, to: At | undefined)}
  <Button
    kind="quiet"
    {icon}
    {label}
    disabled={to === undefined}
    onclick={() => to !== undefined && study.go(to)}
  />
{/snippet}

<div role="group" aria-label={t.steps}>
  {@render step('first', review.toStart, study.at === null ? undefined : null)}
  {@render step('back', review.stepBack, back)}
  {@render step('next', review.stepOn, onward[0])}
  {@render step('last', review.toEnd, onward.at(-1))}
  <Button kind="quiet" icon="swap" label={t.turnBoard} onclick={onturn} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 5rem));
    justify-content: center;
    padding: 0.125rem 0.5rem;
  }
</style>
