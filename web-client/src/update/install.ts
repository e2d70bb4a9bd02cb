import { serverInfo } from '../lib/api';
import { isKept } from '../offline/kept';
import { lookForUpdate } from './update';

/** Makes the client installable, and keeps it current. */
export function keepCurrent(): void {
  // Browsers withhold service workers from plain http, where the ordinary cache does the job.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    navigator.serviceWorker.register('/sw.js').catch(() => undefined);
  }
  // If it fails, the copy that is kept stays whole, and the next page that is opened tries again.
  if (isKept()) import('../offline/keep').then(({ renew }) => renew()).catch(() => undefined);
  void lookForUpdate(serverInfo);
  addEventListener('vite:preloadError', () => void lookForUpdate());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void lookForUpdate();
  });
}
