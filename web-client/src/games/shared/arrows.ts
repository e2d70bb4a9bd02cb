import type { Attachment } from 'svelte/attachments';

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A card scrolled out of the table lies behind other things, and is reached from its neighbours. */
function scrolledAway(button: HTMLElement): boolean {
  const { top = 0, bottom = 0 } = button.parentElement?.getBoundingClientRect() ?? {};
  const [, y] = centre(button);
  return y < top || y > bottom;
}

function nearest(from: Element, buttons: HTMLElement[], [dx, dy]: [number, number]) {
  const [fromX, fromY] = centre(from);
  const costs = buttons.map((button) => {
    // A row that lies straight ahead comes first, wherever along it its buttons are.
    const row = (button.parentElement ?? button).getBoundingClientRect();
    const [start, at, end] = dx ? [row.top, fromY, row.bottom] : [row.left, fromX, row.right];
    const off = Math.max(0, start - at, at - end);
    const [x, y] = centre(button);
    const ahead = (x - fromX) * dx + (y - fromY) * dy;
    const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return ahead > 20 ? ahead + 3 * aside + 100 * off : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? buttons[costs.indexOf(least)] : undefined;
}

/** Lets the arrow keys move between a board's buttons as they lie on the screen. */
export const arrowKeys: Attachment<HTMLElement> = (board) => {
  function move(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    const from = event.target;
    if (!direction || event.altKey || !(from instanceof HTMLButtonElement)) return;
    if (from.closest('dialog')) return;
    event.preventDefault();
    const buttons = [...board.querySelectorAll<HTMLElement>('button:enabled:not(dialog *)')];
    const beside = buttons.filter((button) => button.parentElement === from.parentElement);
    const showing = buttons.filter((button) => !scrolledAway(button));
    (nearest(from, beside, direction) ?? nearest(from, showing, direction))?.focus();
  }
  board.addEventListener('keydown', move);
  return () => {
    board.removeEventListener('keydown', move);
  };
};
