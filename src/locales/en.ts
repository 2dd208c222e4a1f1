/** The English of the game, apart from the board's and what loads with the panels or the assistant. */
export const english = {
  // Toolbar
  newGame: 'New game',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  finish: 'Finish',
  collect: 'Collect',
  pause: 'Pause',
  resume: 'Resume',
  more: 'More',
  hint: 'Hint',
  solver: 'Can I win?',
  review: 'Review',
  daily: 'Daily deal',
  calendar: 'Calendar',
  share: 'Share',
  stats: 'Statistics',
  settings: 'Settings',
  help: 'Help',
  score: 'Score',
  time: 'Time',
  moves: 'Moves',

  // Notices and dialogs
  paused: 'Paused',
  loadFailed: 'That could not be loaded. Please try again.',
  winTitle: 'You won!',
  finishing: 'Sending the cards home.',
  dailyOf: 'The daily deal of {date}.',
  close: 'Close',
  leaveTitle: 'Leave this game?',
  leaveText: 'It will count as lost.',
  keepPlaying: 'Keep playing',
  cardPoints: 'Cards',
  timePoints: 'Time bonus',
  movePoints: 'Move bonus',
  finishFirst: 'Every card can go home. Finish this game first, or it will count as lost.',
  assistedWin: 'With the solver’s help, this win sets no record.',
  notSaved: 'Your game is not being saved.',
  dealNow: 'Deal now',
  play: 'Play',

  // Announcements
  dealt: 'Cards dealt.',
  resumed: 'Game resumed.',
  notAllowed: 'That is not allowed now.',
  figure: '{name}: {value}.',
  noticeButtons: 'Tab past the cards for: {buttons}.',

  // Dead ends, and the buttons of verdicts
  stuck: 'No useful moves are left.',
  rewind: 'Rewind',
  watch: 'Watch it play',
  watching: 'Playing the win. This game sets no records.',
  stop: 'Stop',

  // Grades of deals
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};
