// Incidents and times in the reader's words.
import { t as cards } from '../games/elewenjewe/strings';
import { decimal, minutesAndSeconds } from '../i18n/format';
import type { Playback } from './playback.svelte';
import { cardsOf, type Incident } from './story';
import { t } from './strings';

export const timeTaken = (time_ms: number): string =>
  time_ms < 59_500
    ? `${decimal(time_ms / 1000, time_ms < 10_000 ? 1 : 0)} s`
    : minutesAndSeconds(time_ms);

/** Against the rules of the game, unlike a lost connection or a pause. */
export const isFoul = ({ is }: Incident): boolean =>
  is === 'accusation' || is === 'offence' || is === 'unaccused';

export function incidentText(incident: Incident, playback: Playback): string {
  const name = playback.name(incident.seat);
  switch (incident.is) {
    case 'accusation': {
      const play = cardsOf(playback.replay.frames[incident.frame]?.review)?.play;
      const accused = playback.name(play?.seat ?? null);
      return play?.offence
        ? t.accusedRightly(name, accused, cards.offences[play.offence])
        : t.accusedWrongly(name, accused);
    }
    case 'offence':
    case 'unaccused':
      return t[incident.is](name, cards.offences[incident.offence]);
    case 'timeout':
      return t.timeout(name);
    case 'resignation': {
      const byReferee = playback.replay.record.log[incident.frame - 1]?.by === 'referee';
      const reason = Object.entries(t.reasons).find(([known]) => known === incident.reason)?.[1];
      return byReferee && reason ? t.resignedFor(name, reason) : t.resigned(name);
    }
    case 'note':
      return incident.note === 'other' ? '' : t.notes[incident.note](name);
  }
}

/** What happened at a frame that the move's own words do not say. */
export function remarksAt(frame: number, playback: Playback): { text: string; foul: boolean }[] {
  const { game, log } = playback.replay.record;
  const isUntold = ({ is }: Incident) =>
    is === 'note' ||
    is === 'unaccused' ||
    (is === 'timeout' && game === 'elewenjewe') ||
    (is === 'resignation' && log[frame - 1]?.by === 'referee');
  return playback.incidents
    .filter((incident) => incident.frame === frame && isUntold(incident))
    .map((incident) => ({ text: incidentText(incident, playback), foul: isFoul(incident) }));
}
