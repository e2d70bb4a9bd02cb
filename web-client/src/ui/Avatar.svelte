<script lang="ts">
  import Icon from './Icon.svelte';

  const DYES = ['#2f3d96', '#8a4a22', '#1d6a5a', '#8c2f4f', '#5a3d99', '#1f5f8b', '#6b5a12'];
  const { name, id, bot = false }: { name: string; id: number; bot?: boolean } = $props();
  const initial = $derived(/[\p{L}\p{N}]\p{M}*/u.exec(name)?.[0].toUpperCase());
</script>

<span aria-hidden="true" style:background={bot ? '#4d5068' : DYES[id % DYES.length]}>
  {#if bot}<Icon name="bot" />{:else}{initial}{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.375rem;
    height: 2.375rem;
    border-radius: 50%;
    outline: 2px dotted #fff7;
    outline-offset: -4px;
    color: #fff;
    font: 700 1rem/1 var(--serif);
  }
</style>
