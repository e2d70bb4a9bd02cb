import { sorted, without } from './cards';
import type { Card, Event, View } from './types';

const add = (numbers: number[], seat: number | null | undefined, more: number) =>
  numbers.map((number, at) => (at === seat ? number + more : number));

const played = (view: View, seat: number, card: Card): View => ({
  ...view,
  hand: without(view.hand, [card]),
  held: add(view.held, seat, -1),
});

const laid = (view: View, cards: Card[]): View => ({
  ...view,
  table: sorted([...view.table, ...cards]),
});

const taken = (view: View, seat: number | null | undefined, cards: Card[]): View => ({
  ...view,
  table: without(view.table, cards),
  piles: view.piles.filter((pile) => !cards.includes(pile.name)),
  scooped: add(view.scooped, seat, cards.length),
});

/** The cards that an event takes from the table, the played one first. */
export function cardsTaken(event: Event): Card[] {
  if (event.is === 'scoop') return [event.card, ...event.cards, ...(event.bonus ?? [])];
  if (event.is === 'ipalemo' && event.cards.length > 0) return [event.card, ...event.cards];
  return event.is === 'sweep' ? event.cards : [];
}

/** The table after one of a step's several events. The referee sends only the view after the last. */
export function advance(view: View, event: Event, last: View): View {
  switch (event.is) {
    case 'trail':
    case 'forfeit':
    case 'scoop':
    case 'ipalemo': {
      const [after, cards] = [played(view, event.seat, event.card), cardsTaken(event)];
      return cards.length > 0 ? taken(after, event.seat, cards) : laid(after, [event.card]);
    }
    case 'build': {
      const cards = sorted([event.card, ...event.cards]);
      const pile = { name: event.card, cards, builder: event.seat, broken: false };
      const table = without(view.table, cards);
      return { ...played(view, event.seat, event.card), table, piles: [...view.piles, pile] };
    }
    case 'offence': {
      const returned = event.returned ?? [];
      const restored = last.piles.filter((pile) => returned.includes(pile.name));
      const kept = view.piles.filter((pile) => !returned.includes(pile.name));
      const loose = without(
        returned,
        restored.flatMap((pile) => pile.cards),
      );
      return { ...laid(view, loose), piles: [...kept, ...restored] };
    }
    case 'penalty':
      return { ...laid(view, event.cards), fines: add(view.fines, event.seat, event.fine) };
    case 'sweep':
      return taken(view, event.seat, event.cards);
    case 'scored': {
      // The same step may already have dealt the next round, which waits for the summary.
      const none = view.held.map(() => 0);
      const empty = { hand: [], table: [], held: none, scooped: none, fines: none, awaited: null };
      return last.phase === 'over' ? last : { ...last, ...empty, phase: 'shuffle' };
    }
    case 'deal':
      return last;
    default:
      return view;
  }
}
