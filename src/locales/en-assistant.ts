/** The English of hints, verdicts and dead ends. */
export const assistantEnglish = {
  hintDraw: 'Hint: draw from the stock.',
  hintRecycle: 'Hint: turn the waste over.',
  hintMove: 'Hint: move {card} from {from} to {to}.',
  hintPlain: 'No win is known from here. This is the most useful move.',
  hintNone: 'There is no useful move to suggest.',
  thinking: 'Looking for a win…',
  verdictYes: 'Yes, this game can still be won.',
  verdictUnknown: 'Not known: the search found no win, and could not rule one out.',
  verdictNo: 'No, this game can no longer be won.',
  verdictRewind: {
    one: 'No, but it could be won {count} move ago.',
    other: 'No, but it could be won {count} moves ago.',
  },
  verdictRestart: 'No, but this deal can be won from the start.',
  verdictNever: 'No. This deal never could be won.',
  rewind: 'Rewind',
  rewound: {
    one: 'Went back {count} move. The game can be won from here.',
    other: 'Went back {count} moves. The game can be won from here.',
  },
  watch: 'Watch it play',
  watching: 'Playing the win. This game sets no records.',
  stop: 'Stop',
  stuck: 'No useful moves are left.',
};
