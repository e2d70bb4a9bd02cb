export default {
  tournament: 'Tournament',
  place: (round: number, table: number) => `Round ${round} · Table ${table}`,
  call: 'Call the organiser',
  callHint:
    'This bookmarks the move, and the next round waits for a ruling. Keep playing: your clock runs unless the organiser pauses the table.',
  whatHappened: 'What happened? (optional)',
  callNow: 'Call',
  calledShort: 'Organiser called',
  called: 'The organiser has been called, and will rule.',
  upheld: (text: string) => `Your call is upheld: ${text}`,
  dismissed: (text: string) => `Your call is dismissed: ${text}`,
  organiserSays: (text: string) => `Organiser: ${text}`,
  dismiss: 'Hide this message',
  calls: (count: number) => `${count} ${count === 1 ? 'call' : 'calls'}`,
};
