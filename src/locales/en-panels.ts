import { reviewEnglish } from './en-review.js';

/** The English of the panels: settings, statistics, help and calendar. */
export const panelEnglish = {
  ...reviewEnglish,

  // Settings
  rulesHeading: 'Rules',
  drawSetting: 'Draw',
  drawCount: { one: '{count} card', other: '{count} cards' },
  passesSetting: 'Passes through the stock',
  usualPasses: 'The usual number',
  unlimited: 'Unlimited',
  scoringSetting: 'Scoring',
  classic: 'Classic',
  windows: 'Windows',
  vegas: 'Vegas',
  none: 'No score',
  undoSetting: 'Undo limit',
  off: 'Off',
  winnableSetting: 'Winnable deals only',
  difficultySetting: 'Difficulty',
  anyDifficulty: 'Any',
  nextDeal: 'These rules apply from the next deal.',
  tableHeading: 'Table',
  largePrintSetting: 'Large print',
  feltSetting: 'Table colour',
  cardBackSetting: 'Card backs',
  langSetting: 'Language',
  greenLook: 'Green',
  blueLook: 'Blue',
  redLook: 'Red',
  darkLook: 'Dark',
  plainLook: 'Plain',
  siteLook: 'Original',
  playingHeading: 'Playing',
  hintsSetting: 'Hints',
  winningHints: 'Peek at the cards',
  fairHints: 'Fair, with reasons',
  tapToMoveSetting: 'Move with one tap',
  leftHandedSetting: 'Left-handed',
  fourColorSetting: 'Suits in four colours',
  soundSetting: 'Sound',
  autoCollectSetting: 'Put safe cards away for me',
  autoCompleteSetting: 'Finish the game for me',
  showTimeSetting: 'Show the timer',
  showScoreSetting: 'Show the score',
  dealHeading: 'Deal',
  thisDeal: 'This is deal {number}',
  unnumberedDeal: 'This deal has no number.',
  copy: 'Copy',
  copied: 'Copied.',
  copyFailed: 'Copying is not allowed here. Select the number and copy it yourself.',
  dealNumber: 'Play a deal by its number or date',
  badDealNumber: 'Enter a whole number from 1 to {last}.',
  badDeal: '“{text}” is not a deal. Type a number from 1 to {last}, a date, or all 52 cards.',
  ambiguousDate: '“{text}” could be two dates. Type the year first, as in {example}.',
  dateOutOfRange: 'There is no daily deal for “{text}”. They run from {first} to {last}.',
  badCards: '“{text}” is not a whole deck. It needs each of the 52 cards once.',
  unknownLayout: 'All 52 cards are there, but their order is not clear. List them in the order of dealing.',
  badGame: 'This game has an error in line {line}, at “{text}”.',

  // Statistics
  ruleSet: 'Draw {draw} · {scoring} · Passes: {passes} · Undo: {undo}',
  played: 'Played',
  gamesWon: 'Won',
  winRate: 'Win rate',
  streak: 'Current streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  bestScore: 'Best score',
  bank: 'Vegas bank',
  recentGames: 'Cards on the foundations in recent games',
  recentWin: 'Won',
  recentLoss: {
    one: 'Lost, with {count} card on the foundations',
    other: 'Lost, with {count} cards on the foundations',
  },
  gradesHeading: 'Wins by difficulty',
  wonOfPlayed: '{won} of {played}',
  noGames: 'No game has been finished under these rules yet.',
  noUnfinished: 'You have no unfinished games.',
  onTable: 'On the table',
  continue: 'Continue',
  giveUp: 'Give up',
  reset: 'Reset statistics',
  resetQuestion: 'Erase the statistics for all rules?',
  resetConfirm: 'Erase',
  backupHeading: 'Backup',
  backupNote: 'A backup has your games, results and settings. Loading one removes nothing.',
  notKept: 'This site does not keep your results. They are lost when you close the page.',
  export: 'Save a backup',
  import: 'Load a backup',
  backupSaved: 'Look for {name} in your downloads.',
  backupNotSaved: 'Your saved games could not be reached, so no backup was made. Try again later.',
  backupAdded:
    'Added: finished games {games}, wins {wins}, unfinished games {unfinished}, daily deals {days}.',
  backupNothingNew: 'You already have every game in this backup.',
  backupWrong: 'This file is not a backup of this game.',
  backupDamaged: 'This backup is incomplete or damaged.',
  backupTooLarge: 'This file is too large to load.',
  backupNewer: 'This backup is from a newer version of the game.',
  backupUnreadable: 'This file could not be read.',
  nothingChanged: 'Nothing was changed.',
  cancel: 'Cancel',

  // Calendar and Share
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayWon: 'Won on the day',
  dayWonLate: 'Won later',
  dayBegun: 'Started',
  dayMissed: 'Missed',
  dayAssisted: 'With the computer’s help',
  dayChanges: 'The next deal comes at {time}.',
  mayNotWin: 'With limited passes, this deal may not be winnable.',
  shareDeal: 'Deal {number}',
  shareDraw: 'Draw {draw}',
  shareNoHelp: 'No hints, no undos',
  shareUndos: { one: '{count} undo', other: '{count} undos' },
  shareStreak: { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  shareCopied: 'Your result is copied, ready to paste.',
  shareSent: 'Your result was shared.',
  shareFailed: 'Sharing is not allowed here.',

  // Help. In the longer texts, each line is a paragraph or an item of a list.
  goalHeading: 'The goal',
  goalText: 'Move all 52 cards to the four foundations, each suit in order from Ace to King.',
  playHeading: 'How to play',
  playText: `Build the seven columns downwards in alternating colours: a red 6 goes on a black 7.
A face-up card moves together with the cards on top of it. A card that you uncover turns up.
Only a King, with any cards that are on it, can fill an empty column.
Tap the stock to draw. The top card of the waste can be played. When the stock is empty, tap it to turn the waste over.
Drag a card, or tap it and then tap where it should go. A double tap sends it to its foundation, or else to a column.
The top card of a foundation may come back to a column.`,
  collectText:
    'Collect moves every card that it can to the foundations. So does a right-click, or a double tap on an empty part of the table.',
  autoCollectText:
    'With “{name}” on, cards that are no longer needed go to their foundations after each move.',
  pauseText: 'Pause stops the clock and hides the cards until you resume.',
  keysHeading: 'Keys',
  keyEnter: 'Enter',
  keySpace: 'Space',
  keyEscape: 'Esc',
  keysAcross: 'Go from pile to pile',
  keysAlong: 'Go up and down a column, or between the columns and the top row',
  keysPick: 'Pick up or put down',
  keysCancel: 'Put the cards back',
  keysColumn: 'Go to a column',
  keysTalon: 'Go to the stock or the waste',
  keysFoundation: 'Send the card to its foundation',
  keysNextPlace: 'Pick up the card, and go to the next place that takes it',
  keysReadPile: 'Screen reader: read this pile',
  keysReadTops: 'Screen reader: read the top card of each pile',
  keysReadFigures: 'Screen reader: read {names}',
  scoringHeading: 'Scoring: {scoring}',
  classicText: `Each card on a foundation is worth 10 points.
A win adds two bonuses that start at 300 points each. One drops by a point every two seconds, and the other by a point with every move. Neither goes below zero.`,
  windowsText: `You get 10 points for a card on a foundation, 5 for moving a card from the waste to a column, and 5 for turning up a card.
Taking a card back from a foundation costs 15 points, and you lose 2 points every 10 seconds.
Turning the waste over costs 100 points in draw 1. In draw 3 it costs 20, from the fourth time on.
The score never goes below zero. If a win takes 30 seconds or more, you get a bonus: 700,000 divided by the number of seconds.`,
  vegasText: `A deal costs 52, and each card on a foundation pays 5.
Statistics shows your total over all games.`,
  noneText: 'No score is kept.',
  variantsHeading: 'Ways to play',
  variantsText: `Draw 1 turns one card at a time, so you can get to every card in the stock.
Draw 3 turns three, and you can play only the top one. Playing it changes which cards come up in the next pass.
A limit on passes sets how often you can go through the stock. Vegas usually allows one pass in draw 1 and three in draw 3.
The daily deal is the same for everyone, and can be won with unlimited passes.`,
  strategyHeading: 'Strategy',
  strategyText: `Uncover hidden cards first, starting with the columns that hide the most.
Build the foundations evenly: a card sent up early is no longer there to hold others.
Keep an empty column for a King that frees something.
Look through the stock before you decide on a move.
Use undo to explore: try a few moves, and take them back if they lead nowhere.`,
  oddsHeading: 'Can every deal be won?',
  oddsText: `No. Even knowing every card, and with unlimited passes, about 90.5% of deals can be won in draw 1 and 81.9% in draw 3 (Blake and Gent). Without that knowledge you will win fewer.
Hints and “Can I win?” know the hidden cards, so a hint may look odd and still be right.`,
  fairHintsText: 'Fair hints know only the cards that you have seen, and say why they choose a move.',
  reviewText:
    'Review steps through your game. After a loss, it shows the move that lost it and a better one.',
  calendarText:
    'The calendar has a deal for each day. Win each on its own day to keep a streak. Past days can be played too.',
  knowsCardsText: '“{name}” knows the hidden cards, so its answer may look odd and still be right.',
};
