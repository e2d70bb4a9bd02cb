// Every page but the first and a table. This list names the files of each, so it loads on demand too.
import type { Route } from './routes';

export const PAGES: Route[] = [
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
