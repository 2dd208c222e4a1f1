/** The English of the dialogs and notices. */
export const dialogEnglish = {
  finishing: 'Sending the cards home.',
  dailyOf: 'The daily deal of {date}.',
  close: 'Close',
  leaveTitle: 'Leave this game?',
  leaveText: 'It will count as lost.',
  keepPlaying: 'Keep playing',
  cardPoints: 'Cards',
  timePoints: 'Time bonus',
  movePoints: 'Move bonus',
};
