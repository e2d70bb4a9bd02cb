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
  onMount(() => {
    tab.remove(NEXT);
    navigate(address, { replace: true });
  });
  $effect(() => {
    const to = address;
    if (to === location.pathname + location.search) return;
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

const boardIn = (address: string) => /[?&]board=(\w+)/.exec(address)?.[1];

/** The address's query, as it was about to become if the page was loaded again just then. */
export function latestQuery(): string {
  const next = tab.get(NEXT);
  const isOwn = next !== null && boardIn(next) === boardIn(location.search);
  return isOwn ? next.slice(next.indexOf('?')) : location.search;
}
