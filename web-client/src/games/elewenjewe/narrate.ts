/** The game in the reader's words. */
import type { Naming } from '../shared/who';
import { rankOf, suitOf } from './cards';
import { t } from './strings';
import type { Action, Card, Event, Fault, Refusal } from './types';

const rankName = (rank: number): string => t.ranks[rank] ?? String(rank);

export function cardName(card: Card): string {
  const suit = suitOf(card);
  return suit ? t.card(rankName(rankOf(card)), t.suits[suit]) : t.joker;
}

export const cardNames = (cards: Card[]): string => cards.map(cardName).join(', ');

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export function faultText(fault: Fault): string {
  switch (fault.why) {
    case 'pile_not_alone':
      return t.pileNotAlone;
    case 'wrong_rank':
      return t.wrongRank;
    case 'too_high':
      return t.tooHigh(fault.number, String(Math.max(...fault.cards.map(rankOf))));
    case 'wrong_total':
      return t.wrongTotal(fault.number, fault.total);
    case 'no_grouping':
      return t.noGrouping(fault.number, fault.total);
    case 'repeated_rank':
      return t.repeatedRank([...new Set(fault.cards.map(rankOf))].map(rankName).join(', '));
    case 'no_card_for_pile':
      if (fault.ranks.length === 0) return t.noCardTakes;
      return t.needsInHand(fault.ranks.map(rankName).join(` ${t.or} `));
  }
}

export function refusalText(refusal: Refusal): string {
  switch (refusal.code) {
    case 'itakuta':
    case 'dodo':
    case 'false_esun':
      return `${t.offences[refusal.code]}. ${faultText(refusal.fault)}`;
    case 'not_in_hand':
    case 'not_loose':
    case 'no_such_pile':
      return t.notThere;
    case 'esun_off':
    case 'isiwo_off':
    case 'touching':
      return t.notAtThisTable;
    case 'nothing_to_accuse':
      return t.tooLateToAccuse;
    case 'match_over':
      return t.ended;
    default:
      return t.notNow;
  }
}

/** A play that has not been made, such as a hint. */
export function actionText(action: Action): string {
  switch (action.do) {
    case 'scoop':
    case 'build': {
      const piles = action.do === 'scoop' && action.piles?.length ? 'Esun' : '';
      return t.toPlayWith[action.do](piles || cardNames(action.cards ?? []), cardName(action.card));
    }
    case 'trail':
    case 'forfeit':
      return t.toPlayAlone[action.do](cardName(action.card));
    case 'ipalemo':
      return t.jokerTakes;
    case 'accuse':
      return `${t.accuse}.`;
    default:
      return '';
  }
}

/** Empty for an event that this version does not know. */
export function narrate(event: Event, who: Naming): string {
  switch (event.is) {
    case 'shuffle':
      return t.shuffled(event.round, who(event.dealer));
    case 'cut':
      return event.seat == null ? t.refereeCut : t.cut(who(event.seat));
    case 'deal':
      return t.dealt(event.each);
    case 'hand':
      return `${t.hand}: ${cardNames(event.cards)}.`;
    case 'remainder':
      return t.remainder(cardNames(event.cards));
    case 'trail':
      return t.trailed(who(event.seat), cardName(event.card));
    case 'scoop': {
      const taken = cardNames([...event.cards, ...(event.bonus ?? [])]);
      return t.scooped(who(event.seat), taken, cardName(event.card));
    }
    case 'build':
      return t.built(who(event.seat), cardNames([event.card, ...event.cards]));
    case 'ipalemo':
      return t.ipalemo(who(event.seat), event.cards.length);
    case 'accusation':
      return t.accused(who(event.seat), who(event.accused));
    case 'offence':
      return sentences(
        t.verdict(t.offences[event.offence], who(event.seat)),
        event.fault && faultText(event.fault),
        event.offence === 'false_accusation' && t.wasLegal,
        event.offence === 'broken_esun' && t.pileLeft,
      );
    case 'penalty':
      return (
        sentences(
          event.cards.length > 0 && t.lostCards(cardNames(event.cards)),
          event.owed > 0 && t.owes(event.owed),
          event.fine > 0 && t.fined(event.fine),
        ) || t.warned
      );
    case 'forfeit':
      return t.forfeited(who(event.seat), cardName(event.card));
    case 'look':
      return t.looked(who(event.seat));
    case 'sweep': {
      const left = event.cards.length;
      return event.seat == null ? t.unswept(left) : t.swept(who(event.seat), left);
    }
    case 'scored': {
      const scores = event.summary.scores.map((score, seat) => `${who(seat).name} ${score}`);
      return `${t.roundOver(event.summary.round)}: ${scores.join(', ')}.`;
    }
    case 'resignation':
      return t.gaveUp(who(event.seat));
    case 'end':
      return t.ended;
    default:
      return '';
  }
}

/** What stays on screen, which must not name the cards of a scoop. */
export function caption(event: Event, who: Naming): string {
  if (event.is !== 'scoop') return narrate(event, who);
  return t.scoopedUnseen(who(event.seat), event.cards.length + (event.bonus?.length ?? 0));
}
