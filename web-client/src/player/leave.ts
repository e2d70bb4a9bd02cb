// A device that has been signed out keeps nothing of its player, and goes on as a stranger.
import { api, Refused } from '../lib/api';
import { secret } from '../lib/identity';
import { randomHex } from '../lib/random';
import { tab } from '../lib/storage';

export type Reason = 'signedOut' | 'erased';

const PREFERENCES = /^elewenjewe\.(language|theme|sound|offline|push-declined)$/;

/** While this page is asking or leaving, other news of the sign-out changes nothing. */
let busy = false;

function startAfresh(): void {
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('elewenjewe.') && key !== 'elewenjewe.secret' && !PREFERENCES.test(key))
        localStorage.removeItem(key);
    sessionStorage.clear();
    // The secret is replaced and not removed, which is how other tabs learn of it.
    localStorage.setItem('elewenjewe.secret', randomHex(16));
    indexedDB.deleteDatabase('elewenjewe');
  } catch {
    // What a browser refuses to store ends with the page.
  }
}

function leave(ended: string, reason: Reason, onward: string): void {
  // Another tab may have been first.
  if (secret() === ended) startAfresh();
  // Whoever is here is signing in again already.
  if (location.pathname === '/recover') return location.reload();
  tab.set('left', reason);
  tab.set('onward', onward);
  location.replace('/signed-out');
}

/** The refusal may have been of another secret, such as one in an old link, so it asks. */
export async function leaveIfSignedOut(): Promise<void> {
  if (busy) return;
  busy = true;
  const token = secret();
  const failure: unknown = await api('/me/name', { token }).catch((thrown: unknown) => thrown);
  if (failure instanceof Refused && failure.problem.code === 'signed_out')
    leave(token, 'signedOut', location.pathname + location.search + location.hash);
  else busy = false;
}

/** Deletes `path`, which signs this device out. */
export async function leaveBy(path: string, reason: Reason): Promise<void> {
  const token = secret();
  busy = true;
  try {
    await api(path, { method: 'DELETE', token });
  } catch (failure) {
    busy = false;
    // It may have gone through, and only its answer been lost.
    void leaveIfSignedOut();
    throw failure;
  }
  leave(token, reason, '/');
}
