// The position that the tutorial starts from, and its steps.

const cards = (text) => text.split(' ').filter(Boolean);
const column = (down, up) => ({ down: cards(down), up: cards(up) });

export const POSITION = {
  stock: cards('9S 8S 7S 6S 5S 4S 3S 2S TS'),
  waste: [],
  foundations: {
    C: cards('AC 2C 3C 4C 5C 6C 7C 8C 9C TC'),
    D: cards('AD 2D 3D 4D 5D 6D 7D 8D 9D'),
    H: cards('AH 2H 3H 4H 5H 6H 7H 8H 9H'),
    S: [],
  },
  tableau: [
    column('', 'KH QC'),
    column('KS', 'AS'),
    column('QH', 'JD'),
    column('', 'QD JC TH'),
    column('TD', 'KC'),
    column('', 'KD QS JH'),
    column('', 'JS'),
  ],
};

/** Each step but the last allows one move. The last opens the Finish button instead. */
export const STEPS = [
  {
    title: 'Start a foundation',
    rule: 'You win by building all four suits up from Ace to King. Drag a card, or choose it and then its place.',
    task: 'Move the Ace of spades to the empty foundation.',
    move: { card: 'AS', to: 'foundation' },
  },
  {
    title: 'Build down',
    rule: 'The card beneath has turned up. In the columns, cards go down in rank, red and black in turn.',
    task: 'Put the Jack of diamonds on the Queen of clubs.',
    move: { card: 'JD', to: 'tableau-0' },
  },
  {
    title: 'Move a run',
    rule: 'A face-up card takes all the cards on top of it along.',
    task: 'Put the Queen of diamonds on the King of spades.',
    move: { card: 'QD', to: 'tableau-1' },
  },
  {
    title: 'Fill the gap',
    rule: 'Only a King can fill an empty column. Pick one that is hiding a card.',
    task: 'Move the King of clubs to the empty column.',
    move: { card: 'KC', to: 'tableau-3' },
  },
  {
    title: 'Draw a card',
    rule: 'The face-down pile at the top left is the stock. Turn to it when you need new cards.',
    task: 'Choose the stock to draw a card.',
    move: 'draw',
  },
  {
    title: 'Play from the waste',
    rule: 'Drawn cards lie on the waste. Its top card can go to a column or a foundation.',
    task: 'Put the 10 of spades on the Jack of diamonds.',
    move: { card: 'TS', to: 'tableau-0' },
  },
  {
    title: 'Bring them home',
    rule: 'Every card in the columns is face up, so the rest can play itself.',
    task: 'Press Finish, at the foot of the table.',
    controls: 'moves finish',
  },
];

export const ENDING = {
  title: 'You won',
  rule: 'In a full game, uncover the face-down cards first. When the stock runs out, choose it to start it over.',
  task: 'Now try a whole deal.',
};
