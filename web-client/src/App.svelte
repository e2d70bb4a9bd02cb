<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { language } from './i18n/catalogue.svelte';
  import { preferences } from './lib/preferences.svelte';
  import { route, scrollToPlace } from './lib/router.svelte';
  import { device } from './lib/storage';
  import { loadPage } from './routes';
  import { t } from './strings';
  import Button from './ui/Button.svelte';
  import Load from './ui/Load.svelte';
  import Notice from './ui/Notice.svelte';
  import Toast from './ui/Toast.svelte';
  import { reloadIfDue } from './update/update';

  const night = new MediaQuery('(prefers-color-scheme: dark)');
  let landed = false;

  $effect.pre(() => {
    const automatic = night.current ? 'dark' : 'light';
    const root = document.documentElement;
    root.dataset.theme = preferences.theme === 'auto' ? automatic : preferences.theme;
    root.lang = language();
  });

  $effect(() => {
    language();
    // If it fails, it is tried again when the site is next opened.
    if (device.get('push'))
      import('./notifications/push.svelte').then(({ push }) => push.renew()).catch(() => undefined);
  });

  /** Does what loading a page would: starts at its top, for eyes and keyboard alike. */
  function arrive() {
    const first = !landed;
    landed = true;
    if (first) return;
    scrollToPlace();
    document.querySelector('main')?.focus({ preventScroll: true });
    reloadIfDue();
  }
</script>

{#key route.path}
  <Load page from={() => loadPage(route.path)}>
    {#snippet children({ Page, params })}
      <svelte:boundary onerror={(failure) => reportError(failure)}>
        <Page {params} />
        <template {@attach arrive}></template>
        {#snippet failed()}
          <Notice text={t.broken}>
            <Button kind="primary" onclick={() => location.reload()}>{t.retry}</Button>
          </Notice>
        {/snippet}
      </svelte:boundary>
    {/snippet}
  </Load>
{/key}
<Toast />
