import { newTable, type Setup } from '../engine/requests/table';
import { randomHex } from '../lib/random';
import { navigate } from '../lib/router.svelte';
import { device } from '../lib/storage';
import { addTable } from './store';

/** Starts a match on this device, and goes to it. */
export async function startLocal(setup: Setup): Promise<void> {
  const [id, saved] = [randomHex(6), await newTable(setup)];
  await addTable({ id, game: setup.settings.game, saved, is_playing: true, at_ms: Date.now() });
  device.set('played-here', 'yes');
  navigate(`/local/${id}`);
}
