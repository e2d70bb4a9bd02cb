<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { language } from './i18n/catalogue.svelte';
  import { preferences } from './lib/preferences.svelte';
  import { route } from './lib/router.svelte';
  import { routes } from './routes';
  import Load from './ui/Load.svelte';
  import Toast from './ui/Toast.svelte';

  const night = new MediaQuery('(prefers-color-scheme: dark)');
  const found = $derived(routes.find(([pattern]) => pattern.test(route.path)));

  $effect.pre(() => {
    const automatic = night.current ? 'dark' : 'light';
    const root = document.documentElement;
    root.dataset.theme = preferences.theme === 'auto' ? automatic : preferences.theme;
    root.lang = language();
  });
</script>

{#key route.path}
  {#if found}
    <Load from={found[1]}>
      {#snippet children({ default: Page })}
        <Page params={found[0].exec(route.path)?.slice(1) ?? []} />
      {/snippet}
    </Load>
  {/if}
{/key}
<Toast />
