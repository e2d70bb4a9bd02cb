import type { Component } from 'svelte';
import type { Lazy } from './games/contract';
import NotFound from './NotFound.svelte';
import RoomPage from './room/RoomPage.svelte';

/** `params` holds what the route's pattern captured. A page is mounted afresh when they change. */
type PageComponent = Component<{ params: string[] }> | Component;

export type Route = [pattern: RegExp, page: Lazy<PageComponent>];

/** The ways to a table. The rest are in `pages.ts`. */
const FIRST: Route[] = [
  [/^\/$/, () => import('./home/Home.svelte')],
  [/^\/r\/([^/]+)$/, () => Promise.resolve({ default: RoomPage })],
];

export async function loadPage(
  address: string,
): Promise<{ Page: PageComponent; params: string[] }> {
  const path = address.replace(/(.)\/$/, '$1');
  const fits = ([pattern]: Route) => pattern.test(path);
  const route = FIRST.find(fits) ?? (await import('./pages')).PAGES.find(fits);
  if (!route) return { Page: NotFound, params: [] };
  const [pattern, load] = route;
  return { Page: (await load()).default, params: pattern.exec(path)?.slice(1) ?? [] };
}
