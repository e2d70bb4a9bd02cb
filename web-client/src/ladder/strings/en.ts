import type { Level } from '../../generated/protocol';

export default {
  standing: (name: string, place: number, of: number) => `Level ${place} of ${of}: ${name}`,
  choose: 'Choose the computer’s level',
  yourLevel: 'Your level',
  howItMoves: 'A win takes you up a level, and two losses in a row take you down one.',
  hints: {
    beginner: 'Makes mistakes. Good for a first match.',
    novice: 'Sees the easy chances, and misses the rest.',
    apprentice: 'Sees most chances, but miscounts the long ones.',
    greedy: 'Takes the most that it can, and never looks ahead.',
    casual: 'Checks what it leaves you, and little more.',
    keen: 'Thinks ahead now and then.',
    careful: 'Thinks ahead half of the time.',
    steady: 'Usually thinks ahead, but its mind wanders.',
    regular: 'Sets simple traps, and sometimes slips.',
    shrewd: 'Sets traps, and seldom slips.',
    club: 'Plans ahead, like a club player.',
    skilled: 'Looks six moves ahead.',
    seasoned: 'Looks eight moves ahead.',
    veteran: 'Looks twelve moves ahead.',
    champion: 'Often plays as well as the expert.',
    expert: 'Plays as well as it can.',
  } satisfies Record<Level, string>,
};
