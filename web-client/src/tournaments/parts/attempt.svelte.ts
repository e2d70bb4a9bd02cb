import { explain } from '../../strings/problems';

/** Runs one request at a time, and keeps why the last one failed. */
export class Attempt {
  busy = $state(false);
  #failure = $state.raw<unknown>();

  readonly error = $derived(this.#failure === undefined ? '' : explain(this.#failure));

  /** Whether it went through. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.#failure] = [true, undefined];
    try {
      await work();
      return true;
    } catch (failure) {
      this.#failure = failure;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
