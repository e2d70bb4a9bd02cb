import type { Component } from 'svelte';
import type { Lazy } from './games/contract';
import NotFound from './NotFound.svelte';
import RoomPage from './room/RoomPage.svelte';

/** `params` holds what the route's pattern captured. A page is mounted afresh when they change. */
type PageComponent = Component<{ params: string[] }> | Component;

const loaded = (page: PageComponent) => () => Promise.resolve({ default: page });

const routes: [pattern: RegExp, page: Lazy<PageComponent>][] = [
  [/^\/$/, () => import('./home/Home.svelte')],
  [/^\/r\/([^/]+)$/, loaded(RoomPage)],
  [/^\/new\/(\w+)$/, () => import('./setup/NewRoom.svelte')],
  [/^\/learn\/(\w+)(\/strategy)?$/, () => import('./lessons/Lesson.svelte')],
  [/^\/puzzles\/(\w+)(?:\/(\w+))?$/, () => import('./puzzles/PuzzlesPage.svelte')],
  [/^\/m\/(\w+)$/, () => import('./review/MatchPage.svelte')],
  [/^\/analysis$/, () => import('./analysis/AnalysisPage.svelte')],
  [/^\/local\/(.+)$/, () => import('./local/LocalPage.svelte')],
  [/^\/open$/, () => import('./review/OpenPage.svelte')],
  [/^\/t$/, () => import('./tournaments/KnownPage.svelte')],
  [/^\/t\/new$/, () => import('./tournaments/setup/NewTournament.svelte')],
  [/^\/t\/([^/]+)\/hall$/, () => import('./tournaments/hall/HallPage.svelte')],
  [/^\/t\/([^/]+)(\/links|\/fair-play)?$/, () => import('./tournaments/TournamentPage.svelte')],
  [/^\/c(?:\/(.+))?$/, () => import('./clubs/ClubsPage.svelte')],
  [/^\/rules(?:\/(\w+))?$/, () => import('./rules/RulesPage.svelte')],
  [/^\/play\/(\w+)$/, () => import('./pools/PoolPage.svelte')],
  [/^\/ratings(?:\/(\w+))?$/, () => import('./ratings/RatingsPage.svelte')],
  [/^\/privacy$/, () => import('./privacy/PrivacyPage.svelte')],
  [/^\/matches$/, () => import('./profile/Matches.svelte')],
  [/^\/settings$/, () => import('./profile/Settings.svelte')],
  [/^\/player$/, () => import('./player/PlayerPage.svelte')],
  [/^\/recover$/, () => import('./player/RecoverPage.svelte')],
  [/^\/signed-out$/, () => import('./player/SignedOutPage.svelte')],
  [/^\/me$/, () => import('./profile/Arrive.svelte')],
];

export function findPage(path: string): { load: Lazy<PageComponent>; params: string[] } {
  for (const [pattern, load] of routes) {
    const found = pattern.exec(path.replace(/(.)\/$/, '$1'));
    if (found) return { load, params: found.slice(1) };
  }
  return { load: loaded(NotFound), params: [] };
}
