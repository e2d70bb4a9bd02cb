import { flushSync } from 'svelte';

/** On paper a page shows all that the screen gives a part at a time. */
export const paper = $state({ printing: false });

addEventListener('beforeprint', () => flushSync(() => (paper.printing = true)));
addEventListener('afterprint', () => (paper.printing = false));
