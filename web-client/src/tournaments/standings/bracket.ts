import type { EntrantId, PairedTable, TournamentRound } from '../../generated/protocol';

export interface Pairing {
  /** The upper and the lower place. Null where it is empty or still to be won. */
  places: (EntrantId | null)[];
  /** Its game, and then the replay if there was one. */
  games: PairedTable[];
  through: EntrantId[];
}

/** Every round of a knockout up to its final, with those who are already through filled in. */
export function bracketOf(paired: TournamentRound[]): Pairing[][] {
  const rounds: Pairing[][] = [];
  let count = paired[0]?.tables.filter(({ replay }) => !replay).length ?? 0;
  for (; count >= 1; count /= 2) {
    const [tables, feeders] = [paired[rounds.length]?.tables ?? [], rounds.at(-1)];
    const pairing = (at: number): Pairing => {
      const games = tables.filter(({ number }) => number === at + 1);
      const seated = games[0]?.players;
      const fed = [0, 1].map((side) => feeders?.[2 * at + side]?.through[0] ?? null);
      // Seats say who plays first, so the lines are followed unless the organiser has swapped.
      const asFed = seated?.every((id) => fed.includes(id)) ?? true;
      return {
        places: asFed ? fed : [seated?.[0] ?? null, seated?.[1] ?? null],
        games,
        through: games.flatMap(({ through }) => through ?? []).slice(-1),
      };
    };
    rounds.push(Array.from({ length: count }, (_, at) => pairing(at)));
  }
  return rounds;
}
