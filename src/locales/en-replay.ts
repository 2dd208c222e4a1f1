/** The English of stepping through a game, in the review and in the viewer. */
export const replayEnglish = {
  moveCard: '{card} to {pile}',
  moveOnto: '{card} onto the {other}',
  moveToSpace: '{card} to an empty column',
  reviewStep: 'Move {number} of {total}: {move}.',
  previousMove: 'Previous move',
  nextMove: 'Next move',
  toStart: 'Go to the start',
  toEnd: 'Go to the end',
  playMoves: 'Play the moves',
};

/** The English of the viewer alone. */
export const viewerEnglish = {
  atStart: 'Before the first move.',
  yourMove: 'Your move.',
  wrongMove: 'Not that one. Try another move.',
  showMe: 'Show me',
  solved: 'Solved!',
  solutionShown: 'That is the solution.',
  retryPuzzle: 'Try again',
};
