import type { NewRoom, RoomLink } from '../generated/protocol';
import { loadGame } from '../games';
import { api } from '../lib/api';
import { navigate } from '../lib/router.svelte';

/** Creates a room and goes to it, fetching its board meanwhile. */
export async function createRoom(body: NewRoom): Promise<void> {
  loadGame(body.settings.game).catch(() => undefined);
  const { code } = await api<RoomLink>('/rooms', { body });
  navigate(`/r/${code}`);
}
