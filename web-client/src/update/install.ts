import { serverInfo } from '../lib/api';
import { lookForUpdate } from './update';

/** Makes the client installable, and keeps it current. */
export function keepCurrent(): void {
  // Browsers withhold service workers from plain http, where the ordinary cache does the job.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    navigator.serviceWorker.register('/sw.js').catch(() => undefined);
  }
  void lookForUpdate(serverInfo);
  addEventListener('vite:preloadError', () => void lookForUpdate());
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void lookForUpdate();
  });
}
