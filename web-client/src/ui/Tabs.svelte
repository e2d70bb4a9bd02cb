<!-- A row of tabs, which wraps on a narrow screen, and the panel of the chosen one. -->
<script lang="ts" generics="T extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    tabs: readonly (readonly [value: T, text: string, count?: number])[];
    value: T;
    onchange: (value: T) => void;
    children: Snippet;
  }

  const { label, tabs, value, onchange, children }: Props = $props();
  const id = $props.id();

  function onkeydown(event: KeyboardEvent, index: number) {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    const tab = wanted === undefined ? undefined : tabs.at(wanted % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onchange(tab[0]);
    document.getElementById(id + tab[0])?.focus();
  }
</script>

<div role="tablist" aria-label={label}>
  {#each tabs as [tab, text, count], index (tab)}
    <button
      id={id + tab}
      type="button"
      role="tab"
      aria-selected={tab === value}
      aria-controls={id}
      tabindex={tab === value ? 0 : -1}
      onclick={() => onchange(tab)}
      onkeydown={(event) => onkeydown(event, index)}
    >
      {text}
      {#if count}<small>{count}</small>{/if}
    </button>
  {/each}
</div>
<div {id} class="stack" role="tabpanel" aria-labelledby={id + value}>{@render children()}</div>

<style>
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
  }

  button {
    flex: auto;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 0.5rem;
    box-shadow: inset 0 -1px var(--line);
    color: var(--muted);
    font-size: 0.9375rem;
    font-weight: 700;
    white-space: nowrap;
    outline-offset: -3px;
  }

  [aria-selected='true'] {
    box-shadow: inset 0 -3px var(--primary);
    color: var(--primary);
  }

  small {
    padding: 0 0.375rem;
    border-radius: 1rem;
    background: var(--tint);
    color: var(--ink);
    font-size: 0.75rem;
  }

  @media (forced-colors: active) {
    [aria-selected='true'] {
      text-decoration: underline;
    }
  }

  @media print {
    [role='tablist'] {
      display: none;
    }
  }
</style>
