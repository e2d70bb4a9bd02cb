// The page's address names the board and the position on it, for a reload or a bookmark to find.
import { onMount } from 'svelte';
import { navigate } from '../lib/router.svelte';
import { tab } from '../lib/storage';
import type { Study } from './study.svelte';

/** Browsers limit how often the address may change. */
const DELAY_MS = 400;
/** The address that is waiting to be written, which a reload must not lose. */
const NEXT = 'analysis-address';

/** To be called while a component starts. */
export function keepInAddress(study: Study): void {
  const address = $derived(`${study.link}&board=${study.id}`);
  onMount(() => navigate(address, { replace: true }));
  $effect(() => {
    const to = address;
    tab.set(NEXT, to);
    const timer = setTimeout(() => {
      navigate(to, { replace: true });
      tab.remove(NEXT);
    }, DELAY_MS);
    return () => {
      clearTimeout(timer);
      tab.remove(NEXT);
    };
  });
}

export function addressQuery(): URLSearchParams {
  const written = new URLSearchParams(location.search);
  const next = new URLSearchParams(tab.get(NEXT)?.split('?')[1]);
  return next.has('board') && next.get('board') === written.get('board') ? next : written;
}
