/** Moves cards by the difference between two pictures of the table. */
import { flushSync } from 'svelte';
import { preferences } from '../../lib/preferences.svelte';

const EASE = 'cubic-bezier(.2,.7,.2,1)';
const FLIGHT_MS = 380;
const STAGGER_MS = 45;
const LONGEST_STAGGER_MS = 300;

/** The seats from which new cards come, and to which those that leave go. */
interface Route {
  from?: number | null | undefined;
  to?: number | null | undefined;
}

function faces(root: HTMLElement): Map<string, [HTMLElement, DOMRect]> {
  const found = [...root.querySelectorAll<HTMLElement>('[data-card]:not(dialog *)')];
  return new Map(found.map((el) => [el.dataset.card ?? '', [el, el.getBoundingClientRect()]]));
}

function offset(from: DOMRect, to: DOMRect, scale: number): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  const y = to.y + to.height / 2 - from.y - from.height / 2;
  return `translate(${x}px,${y}px) scale(${scale})`;
}

/** A copy flies in the card's place, above everything and clipped by nothing. */
function fly(root: HTMLElement, face: HTMLElement, at: DOMRect, path: Keyframe[], timing: object) {
  const copy = face.cloneNode(true) as HTMLElement;
  const origin = root.getBoundingClientRect();
  delete copy.dataset.card;
  copy.style.cssText = `position:absolute;z-index:5;pointer-events:none;left:${at.x - origin.x}px;top:${at.y - origin.y}px;--card-w:${at.width}px;--card-h:${at.height}px`;
  root.append(copy);
  const flight = copy.animate(path, { ...timing, easing: EASE, fill: 'both' });
  flight.onfinish = flight.oncancel = () => {
    copy.remove();
  };
}

export function morph(
  root: HTMLElement | undefined,
  pace: number,
  route: Route,
  change: () => void,
) {
  if (!root || pace === 0 || preferences.reducedMotion) {
    change();
    return;
  }
  const before = faces(root);
  flushSync(change);
  const after = faces(root);
  const place = (kind: 'seat' | 'pile', seat: number | null | undefined) =>
    root.querySelector(`[data-${kind}="${seat ?? ''}"]`)?.getBoundingClientRect();
  const [source, sink] = [
    place('seat', route.from),
    place('pile', route.to) ?? place('seat', route.to),
  ];
  let flown = 0;
  const timing = () => ({
    duration: FLIGHT_MS * pace,
    delay: Math.min(flown++ * STAGGER_MS, LONGEST_STAGGER_MS) * pace,
  });

  for (const [card, [face, now]] of after) {
    const [oldFace, then] = before.get(card) ?? [];
    const start = then ?? source;
    if (!start) continue;
    const transform = offset(now, start, then ? then.width / now.width : 0.4);
    const path = [
      { transform, opacity: then ? 1 : 0 },
      { transform: 'none', opacity: 1 },
    ];
    if (oldFace !== face) {
      const { duration, delay } = timing();
      fly(root, face, now, path, { duration, delay });
      face.animate({ opacity: [0, 0] }, duration + delay);
    } else if (start.x !== now.x || start.y !== now.y) {
      face.animate(path, { duration: FLIGHT_MS * pace, easing: EASE });
    }
  }
  for (const [card, [face, then]] of before) {
    if (after.has(card)) continue;
    const transform = `${offset(then, sink ?? then, 0.4)} rotateY(90deg)`;
    fly(root, face, then, [{ transform: 'none' }, { transform, opacity: 0.3 }], timing());
  }
}
