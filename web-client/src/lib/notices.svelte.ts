const SPOKEN_KEPT = 8;
const SPOKEN_MS = 4000;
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
  if (!text) return;
  const id = ++count;
  // Deferred, so that an effect which announces does not come to depend on the list.
  queueMicrotask(() => {
    notices.spoken = [...notices.spoken.slice(1 - SPOKEN_KEPT), { id, text }];
  });
  // What lingered could be read again, and a scoop's cards are shown only once.
  setTimeout(() => {
    notices.spoken = notices.spoken.filter((notice) => notice.id !== id);
  }, SPOKEN_MS);
}

/** Shows a line for a few seconds, and says it. */
export function toast(text: string): void {
  notices.toast = { id: ++count, text };
  clearTimeout(timer);
  timer = setTimeout(() => (notices.toast = null), TOAST_MS);
}
