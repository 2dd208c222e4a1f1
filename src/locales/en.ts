/** The English of the game, apart from the board's and what loads with the panels or the assistant. */
export const english = {
  // Toolbar
  newGame: 'New game',
  restart: 'Restart',
  undo: 'Undo',
  redo: 'Redo',
  finish: 'Finish',
  collect: 'Collect',
  resume: 'Resume',
  more: 'More',
  hint: 'Hint',
  solver: 'Can I win?',
  review: 'Review',
  daily: 'Daily deal',
  calendar: 'Calendar',
  games: 'Your games',
  share: 'Share',
  fullscreen: 'Full screen',
  exitFullscreen: 'Exit full screen',
  stats: 'Statistics',
  settings: 'Settings',
  help: 'Help',
  score: 'Score',
  time: 'Time',

  // Notices and dialogs
  paused: 'Paused',
  loadFailed: 'That could not be loaded. Check your connection and reload the page.',
  plainShuffle: 'This is an ordinary shuffle, which may not be winnable.',
  winTitle: 'You won!',
  finishing: 'Finishing the game for you.',
  dailyOf: 'The daily deal of {date}.',
  close: 'Close',
  leaveTitle: 'Leave this game?',
  leaveText: 'It will count as lost.',
  nextGame: 'Next game',
  shareDraw: 'Draw {draw}',
  keepPlaying: 'Keep playing',
  cardPoints: 'Cards',
  timePoints: 'Time bonus',
  movePoints: 'Move bonus',
  finishFirst: 'Every card can go to the foundations. Finish this game first, or it will count as lost.',
  shareHints: { one: '{count} hint', other: '{count} hints' },
  bestTime: 'Best time',
  bestScore: 'Best score',
  winStreak: { one: '{count} win in a row', other: '{count} wins in a row' },
  shareStreak: { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  gradedDeal: 'Difficulty: {grade}',
  assistedWin: 'The computer helped, so this win sets no record.',
  notSaved: 'Your game is not being saved.',
  gameReplaced: 'You were playing another game. It is saved.',
  gameEnded: 'Your game was ended in another window or on another device.',
  gameDropped: {
    one: 'Only 50 unfinished games are kept. The one with the fewest moves was left out, and does not count as lost.',
    other:
      'Only 50 unfinished games are kept. The {count} with the fewest moves were left out, and do not count as lost.',
  },
  backupLeftOut: {
    one: 'Only 50 unfinished games are kept, so one from the backup was left out.',
    other: 'Only 50 unfinished games are kept, so {count} from the backup were left out.',
  },
  undoStopped: {
    one: 'Undo goes back only {count} move.',
    other: 'Undo goes back only {count} moves.',
  },
  backToGame: 'Back to your game',

  // Announcements
  dealt: 'Cards dealt.',
  resumed: 'Game resumed.',
  notAllowed: 'That is not allowed now.',
  noticeButtons: 'Tab past the cards for: {buttons}.',

  // Dead ends
  stuck: 'No useful moves are left.',

  // Grades of deals
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
};
