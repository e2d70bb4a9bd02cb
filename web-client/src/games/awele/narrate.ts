/** The game in the reader's words. */
import type { Naming } from '../shared/who';
import type { Landing } from './sowing';
import { CUPS } from './sowing';
import { t } from './strings';
import type { Action, Event, View } from './types';

/** By seat, the scores if the board were shared out like this. */
export const scoresAfter = (view: View, share: readonly number[]): number[] =>
  view.captured.map((captured, seat) => captured + (share[seat] ?? 0));

export function outlook([south = 0, north = 0]: number[], who: Naming): string {
  return south === north ? t.wouldDraw : t.wouldWin(who(south > north ? 0 : 1));
}

export function landingText({ last, captures, grandSlam }: Landing): string {
  const effect = grandSlam ? t.wouldSlam : captures > 0 ? t.wouldCapture(captures) : '';
  return `${t.lands(CUPS[last] ?? '')} ${effect}`.trim();
}

export const actionText = (action: Action): string =>
  action.do === 'sow' ? t.sow(action.cup) : '';

/** `view` is the one after the event. Empty for an event that this version does not know. */
export function narrate(event: Event, who: Naming, view: View): string {
  switch (event.is) {
    case 'sown':
      return t.sown(who(event.seat), event.cup, event.seeds);
    case 'captured':
      return t.took(
        who(event.seat),
        event.seeds.reduce((sum, seeds) => sum + seeds, 0),
      );
    case 'grand_slam':
      return t.grandSlam;
    case 'must_feed':
      return t.mustFeed(who(event.seat));
    case 'offered': {
      const scores = scoresAfter(view, event.share);
      const higherFirst = `${Math.max(...scores)}–${Math.min(...scores)}`;
      return `${t.offered(who(event.seat), higherFirst)} ${outlook(scores, who)}`;
    }
    case 'accepted':
    case 'declined':
    case 'resigned':
      return t[event.is](who(event.seat));
    case 'lapsed':
      return t.lapsed;
    case 'timed_out':
      return t.timedOut(who(event.seat));
    case 'ended':
      return t.ends[event.end];
    default:
      return '';
  }
}
