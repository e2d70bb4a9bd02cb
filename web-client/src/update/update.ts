// A page that has stayed open, or came from the cache, replaces itself when the server has a newer one.
import type { ServerInfo } from '../generated/protocol';
import { api } from '../lib/api';
import { tab } from '../lib/storage';

let holds = 0;
let newer: string | undefined;

function hasTyping(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    'input:read-write, textarea:read-write',
  );
  return [...fields].some(({ value }) => value !== '');
}

export function reloadIfDue(): void {
  // Once for each version, so that a stale proxy cannot make the page reload for ever.
  if (!newer || holds > 0 || hasTyping() || tab.get('updated') === newer) return;
  tab.set('updated', newer);
  location.reload();
}

export async function lookForUpdate(ask = () => api<ServerInfo>('/server')): Promise<void> {
  const running = document.querySelector('script[type=module]')?.getAttribute('src');
  const info = await ask().catch(() => undefined);
  if (import.meta.env.DEV || !info?.client || info.client === running) return;
  newer = info.client;
  reloadIfDue();
}

/** Puts off an update until the returned function is called, so that none interrupts a match. */
export function holdUpdates(): () => void {
  holds += 1;
  return () => {
    holds -= 1;
    setTimeout(reloadIfDue);
  };
}
