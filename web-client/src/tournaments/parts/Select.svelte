<!-- One of many values, with its label. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    /** The label is for screen readers alone. */
    bare?: boolean;
    options: readonly (readonly [value: T, text: string])[];
    value: T;
  }

  let { label, bare = false, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label for={id} class={{ unseen: bare }}><b>{label}</b></label>
  <select {id} bind:value>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</div>

<style>
  div {
    gap: 0.375rem;
  }

  select {
    padding-inline: 0.625rem;
    text-overflow: ellipsis;
  }
</style>
