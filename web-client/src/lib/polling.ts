/**
 * Runs `poll` now, again `pause_ms` after each run, and whenever the page comes back into view.
 * It must not throw. Returns what stops it.
 */
export function keepPolling(poll: () => Promise<void>, pause_ms: number): () => void {
  const stop = new AbortController();
  let timer = setTimeout(run);
  let running = false;

  function run() {
    if (running || stop.signal.aborted) return;
    running = true;
    clearTimeout(timer);
    void poll().finally(() => {
      running = false;
      // Spread out, so that a hall full of phones does not ask in step.
      timer = setTimeout(run, pause_ms * (0.8 + 0.4 * Math.random()));
    });
  }

  document.addEventListener('visibilitychange', () => document.hidden || run(), {
    signal: stop.signal,
  });
  return () => stop.abort();
}
