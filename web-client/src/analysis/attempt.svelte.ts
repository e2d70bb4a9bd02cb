import type { Fault } from '../review/refusal';
import type { Study } from './study.svelte';
import { whyUnreadable } from './words';

/** A sheet's try at opening another board: one at a time, and with the reason if it fails. */
export class Attempt {
  busy = $state(false);
  fault = $state.raw<Fault>();

  constructor(readonly onopen: (study: Study) => void) {}

  async open(opening: () => Promise<Study | undefined>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.fault = undefined;
    try {
      const study = await opening();
      if (study) this.onopen(study);
    } catch (failure) {
      this.fault = whyUnreadable(failure);
    }
    this.busy = false;
  }
}
