// Where "Keep for offline" stands. A download goes on when the first page is left.
import { device } from '../lib/storage';
import { isKept } from './kept';

const loadCache = () => import('./cache');

/** A download that the network cut fails as a `TypeError`, and one that storage refused as these. */
const isRefusal = (failure: unknown) =>
  failure instanceof DOMException && /Quota|Security/.test(failure.name);

class Keeping {
  kept = $state(isKept());
  /** From 0 to 1, during the download that was asked for. */
  done = $state<number | null>(null);
  failure = $state<'notKept' | 'noRoom' | null>(null);
  #renewal: Promise<void> | undefined;

  async keep(): Promise<void> {
    if (this.done !== null) return;
    [this.done, this.failure] = [0, null];
    try {
      const { install, renew } = await loadCache();
      await install();
      await renew((share) => (this.done = share));
      this.#note(true);
      this.#renewal = Promise.resolve();
    } catch (failure) {
      this.failure = isRefusal(failure) ? 'noRoom' : 'notKept';
    }
    this.done = null;
  }

  /** Fetches a newer version, once for each page load. If that fails, the old one stays whole. */
  renew(): void {
    if (!this.kept) return;
    this.#renewal ??= loadCache()
      .then(async ({ isWhole, renew }) => {
        if (await isWhole()) await renew(() => undefined);
        else this.#note(false);
      })
      .catch(() => undefined);
  }

  async forget(): Promise<void> {
    this.#note(false);
    await this.#renewal;
    if (!this.kept && this.done === null) await (await loadCache()).discard();
  }

  #note(kept: boolean): void {
    this.kept = kept;
    if (kept) device.set('offline', 'yes');
    else device.remove('offline');
  }
}

export const keeping = new Keeping();
