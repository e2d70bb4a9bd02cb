export default {
  close: 'Close',
  cancel: 'Cancel',
  loading: 'Loading…',
  retry: 'Try again',
  home: 'First page',
  settings: 'Settings',
  unreachable: 'The server cannot be reached. Check your connection.',
  timeLeft: 'Time left',
  levels: { beginner: 'Beginner', greedy: 'Greedy', club: 'Club', expert: 'Expert' },
};
