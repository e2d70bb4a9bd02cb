<!-- A line of text or a number, with its label. -->
<script lang="ts" generics="T extends string | number | null | undefined">
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Props = Omit<HTMLInputAttributes, 'value'> & {
    label: string;
    hint?: string;
    value: T;
    /** Why the value will not do. It keeps the form from being sent. */
    fault?: string;
  };

  let { label, hint, value = $bindable(), fault = '', ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id}><b>{label}</b></label>
  <input
    {id}
    autocomplete="off"
    aria-invalid={fault !== ''}
    aria-describedby={fault || hint ? `${id}-hint` : undefined}
    {...rest}
    bind:value
    {@attach (input) => input.setCustomValidity(fault)}
  />
  {#if fault || hint}<p id="{id}-hint" class={['muted', { error: fault }]}>{fault || hint}</p>{/if}
</div>

<style>
  div {
    gap: 0.375rem;
  }
</style>
