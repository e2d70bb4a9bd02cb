/** What to do, what was learned, and what to say when a legal play misses the point. */
const step = (title: string, task: string, passed: string, missed = '') => ({
  title,
  task,
  passed,
  missed,
});

export default {
  learn: (game: string) => `Learn ${game}`,
  progress: (step: number, of: number) => `Step ${step} of ${of}`,
  you: 'You',
  opponent: 'Opponent',
  next: 'Next',
  again: 'Try again',
  skip: 'Skip this step',
  done: 'You are ready to play',
  computer: 'Play the computer',
  friends: 'Play with friends',
  restart: 'Take the lesson again',
  strategyOf: (game: string) => `${game}: strategy`,
  nextLesson: 'Next lesson: strategy',
  puzzles: 'Solve puzzles',
  practise:
    'These habits grow with practice. The puzzles train them, and there is a new one each day.',
  closing: {
    elewenjewe:
      'Every scooped card is a point, and whoever plays the last card takes what is left on the table. Against the computer you can always ask for a hint.',
    awele:
      'The first to capture 25 seeds wins. When few are left, players often agree to share them out. Against the computer you can always ask for a hint.',
  },
  elewenjewe: {
    matching: step(
      'Match a card',
      'Tap your Queen, then the Queen on the table, then Scoop.',
      'Both cards go to your pile, and each is a point.',
      'A card scoops its own rank. Use your Queen on the other Queen.',
    ),
    trailing: step(
      'Nothing to take',
      'You play one card every turn. Nothing matches here, so choose a card and Trail it.',
      'It stays on the table, for anyone to scoop.',
      'Choose one of your cards, and then Trail.',
    ),
    sums: step(
      'Add up',
      'A number card also takes cards that add up to it. Scoop two cards with your 9.',
      '2 + 7 = 9. Pictures have no number, so they only ever match.',
      'Find two cards on the table that make 9.',
    ),
    sets: step(
      'Several sets at once',
      'One card takes every set that makes its number. An Ace is 1. Scoop five cards with your 7.',
      '7, 6 + 1 and 5 + 2: six points in one turn.',
      'That was allowed, but your 7 can take five cards at once.',
    ),
    esun: step(
      'Build a pile',
      'Build an Esun: choose your 3 and the 5, then Build. Next turn, scoop the pile with your 8.',
      'A pile is only ever taken whole. But an opponent with an 8 could have taken it first!',
      'First Build with the 3 and the 5. Then scoop that pile with the 8.',
    ),
    yoruba: step(
      'Yorùbá rules',
      'Some tables allow no rank twice in a scoop, your own card included: that is Dodo. Scoop four cards with your 10.',
      '7 + 3 and 6 + 4, with every rank different.',
      'That was allowed, but two sets of 10 will take four cards.',
    ),
    accusing: step(
      'Catch a cheat',
      'At a traditional table, a wrong scoop stands unless someone speaks up. Does this one add up?',
      '3 + 5 is not 9. That is Itakuta, so the cards go back. Take care: a false accusation is penalised too.',
      'The cheat got away with it: 3 + 5 is not 9. Accuse before you play.',
    ),
  },
  awele: {
    sowing: step(
      'Sow',
      'The near row is yours. Choose any of its cups, and watch the seeds go round.',
      'One seed falls into each following cup, anticlockwise.',
    ),
    capturing: step(
      'Capture',
      'Make your last seed land in the far row, in a cup that then holds 2 or 3.',
      'Those seeds are yours. The first to 25 wins.',
      'Look for a far cup with 1 or 2 seeds, and count back to a cup that ends there.',
    ),
    runs: step(
      'Capture a run',
      'Cups of 2 or 3 just before the last one are captured too. Take three cups in one move.',
      'Seven seeds at once. A run stops at any other number.',
      'One move takes three cups. Try ending further along the far row.',
    ),
    feeding: step(
      'Feed your opponent',
      'The far row is empty. You must play a move that reaches it.',
      'Nobody may be left without a move, if you can help it.',
    ),
    grand_slam: step(
      'Leave something',
      'A move that would take the whole far row captures nothing. Capture without taking it all.',
      'Two seeds are better than a grand slam, which takes none.',
      'That captured nothing. Take only the first cup of the far row.',
    ),
  },
  strategy: {
    elewenjewe: {
      safe_trail: step(
        'Trail with care',
        'You can take nothing. Trail the card that gives your opponent the least.',
        'A picture only ever matches, so it adds to no sum.',
        'Now a 5 or a 6 takes two cards, and a 9 takes all three.',
      ),
      pair: step(
        'Use a pair',
        'Trail one of your Jacks. Next turn, scoop it with the other.',
        'With two Jacks in your hand, your opponent is less likely to hold one.',
        'First trail a Jack, and then take it with its twin.',
      ),
      order: step(
        'Take what is at risk',
        'You can make two scoops. Start with the one that your opponent could spoil, and then make the other.',
        'You could see all four Kings, so they could wait. Count the cards, and you will know what is safe.',
        'Nobody else can hold a King, but someone may hold a 7. Take the 7, and then all three Kings.',
      ),
    },
    awele: {
      defending: step(
        'Guard your small cups',
        'Your cups with 1 or 2 seeds can be captured. One is in danger now: save it.',
        'Empty a cup that is in danger, or raise it to 3.',
        'Their cup f still ends in your cup B. Sow B, or drop a seed into it.',
      ),
      replies: step(
        'Look at the reply',
        'You have two captures. Choose the one that leaves your opponent none.',
        'Three seeds, and the cup that threatened you is gone.',
        'Now their cup f takes more than you did. Capture that cup instead.',
      ),
      large_cup: step(
        'Build a large cup',
        'A cup of 12 or more goes right round, and drops a second seed into the far row. Use yours.',
        'Empty cups are its best prey: the first lap fills them, and the second takes them.',
        'Sow the 15. It skips its own cup, and ends in d.',
      ),
      waiting: step(
        'Keep your seeds at home',
        'Late in the game, each seed that you send across gives your opponent moves. Give them none.',
        'Save such waiting moves. Whoever runs out of them first must give seeds away.',
        'That sent seeds across. Find the cup that ends in your own row.',
      ),
    },
  },
};
