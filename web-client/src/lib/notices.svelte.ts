const SPOKEN_KEPT = 8;
const TOAST_MS = 5000;

interface Notice {
  id: number;
  text: string;
}

let count = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const notices = $state<{ spoken: Notice[]; toast: Notice | null }>({
  spoken: [],
  toast: null,
});

/** Says something to a screen reader, once. */
export function announce(text: string): void {
  const id = ++count;
  // Deferred, so that an effect which announces does not come to depend on the list.
  queueMicrotask(() => (notices.spoken = [...notices.spoken.slice(1 - SPOKEN_KEPT), { id, text }]));
}

/** Shows a line for a few seconds, and says it. */
export function toast(text: string): void {
  notices.toast = { id: ++count, text };
  clearTimeout(timer);
  timer = setTimeout(() => (notices.toast = null), TOAST_MS);
}
