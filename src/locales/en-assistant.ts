/** The English of hints, verdicts and the coach. */
export const assistantEnglish = {
  // Hints and verdicts
  hintDraw: 'Hint: draw from the stock.',
  hintRecycle: 'Hint: turn the waste over.',
  hintMove: 'Hint: move {card} from {from} to {to}.',
  hintPlain: 'No sure way to win was found. This is the most useful move.',
  hintNone: 'There is no useful move to suggest.',
  thinking: 'Looking for a win…',
  verdictYes: 'Yes, this game can still be won.',
  verdictUnknown: 'Hard to say. No way to win was found, but there may be one.',
  verdictNo: 'No, this game can no longer be won.',
  verdictRewind: {
    one: 'No, but you can still win if you go back {count} move.',
    other: 'No, but you can still win if you go back {count} moves.',
  },
  verdictRestart: 'No, but you can win this deal if you start it again.',
  verdictNever: 'No. There was never a way to win this deal.',
  rewindSetsNoRecord: 'After a rewind, a win sets no record.',
  rewound: {
    one: 'Went back {count} move. The game can be won from here.',
    other: 'Went back {count} moves. The game can be won from here.',
  },

  // The coach
  coachThinking: 'Thinking…',
  fairChance: 'A good player wins about {percent} of games like this one.',
  notLooked: 'This is an estimate, made without looking at the hidden cards.',
  nearestGrade: '“{wanted}” deals are too rare under these rules. This one is “{found}”.',
  whyLookFirst: 'Look through the stock first, to learn what it holds.',
  whyDrawNew: 'Draw to see more of the stock.',
  whyDrawKnown: 'Keep drawing to reach the {card}.',
  whyLongestColumn: 'This turns up a card in the column that hides the most.',
  whyTurnUp: 'This turns up a hidden card.',
  whySafe: 'No other card needs this one, so it is safe to put on its foundation.',
  whySpace: 'This empties a column, which makes a space for a King.',
  whyParent: 'This gives another card a place to go.',
  whyUncover: 'This frees the card beneath it.',
  whyRegroup: 'Playing this card changes which cards come up from the stock.',
  whyHome: 'This builds up a foundation, so that the next card can follow.',
  whyIntoPlay: 'This brings a card from the waste into play.',
  whyBetter: 'This is the better move that the review found.',
  whyWin: 'Every card is known, and this leads to a win.',
};
