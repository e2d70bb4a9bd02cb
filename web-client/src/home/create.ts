import type { GameKind, NewRoom, RoomLink } from '../generated/protocol';
import { loadGame } from '../games';
import { levelToPlay } from '../ladder/level';
import { api } from '../lib/api';
import { savedName } from '../lib/name.svelte';
import { navigate } from '../lib/router.svelte';
import { isKept } from '../offline/kept';

/** A network that is only nominally there must not hold up a match that needs none. */
const REACH_TIMEOUT_MS = 4000;

const isReachable = () =>
  api('/server', { timeout_ms: REACH_TIMEOUT_MS }).then(
    () => true,
    () => false,
  );

/** Creates a room and goes to it, fetching its board meanwhile. Bots can do without the server. */
export async function createRoom(body: NewRoom): Promise<void> {
  loadGame(body.settings.game).catch(() => undefined);
  if (body.start && body.bots && isKept() && !(await isReachable()))
    return (await import('../local/start')).startLocal(body);
  const { code } = await api<RoomLink>('/rooms', { body });
  navigate(`/r/${code}`);
}

/** Starts a match against the bot of the player's level, under the saved name. */
export async function playComputer(game: GameKind): Promise<void> {
  await createRoom({
    settings: { game, preset: 'learner' },
    name: (await savedName()) || null,
    bots: [levelToPlay(game)],
    start: true,
  });
}
