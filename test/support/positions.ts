const RANKS = [...'A23456789TJQK'];
const SUITS = [...'CDHS'];
const DECK = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));

const cards = (text = '') => text.split(' ').filter(Boolean);

/**
 * A position from its interesting parts. A column is `'down cards | up cards'`, or only its face-up cards, and
 * `home` has the top card of each foundation. The cards left over go under the stock, and then face down under
 * columns that have a `|`.
 */
export function position({ stock = '', waste = '', home = '', columns = [], spare = 'stock' }) {
  const foundations = Object.fromEntries(
    SUITS.map((suit) => {
      const top = cards(home).find((card) => card[1] === suit);
      return [suit, RANKS.slice(0, RANKS.indexOf(top?.[0]) + 1).map((rank) => rank + suit)];
    }),
  );
  const tableau = Array.from({ length: 7 }, (_, index) => {
    const [up, down] = (columns[index] ?? '').split('|').reverse();
    return { down: cards(down), up: cards(up) };
  });
  const result = { stock: cards(stock), waste: cards(waste), foundations, tableau };
  const used = JSON.stringify(result);
  const rest = DECK.filter((card) => !used.includes(`"${card}"`));
  if (spare === 'stock')
    result.stock.unshift(...rest.splice(0, 24 - result.stock.length - result.waste.length));
  tableau.forEach(({ down }, index) => {
    if (columns[index]?.includes('|')) down.unshift(...rest.splice(0, 6 - down.length));
  });
  if (rest.length) throw new Error(`No room for ${rest.join(' ')}`);
  return result;
}

/** A table with something to try everywhere: a run, an Ace, a King, an empty column and a card at home. */
export const MIDGAME = position({
  waste: '4C 2H',
  home: 'AH',
  columns: ['| 9S 8H 7C', '| TD', '| AS', '| KH', '', '| TH', '| 6D'],
});

/** Six cards face down under thirteen face up. */
export const TALLEST = position({
  columns: ['| KC', '| KD', '| KH', '| QC', '| QD', '', '| KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'],
});

/** One move, the King of Spades to its foundation, wins. */
export const LAST_MOVE = position({ home: 'KC KD KH QS', columns: ['KS'] });

/** Moving the Jack of Spades home turns up the last card, which starts auto-complete. */
export const ALMOST_OPEN = position({
  home: 'TC TD TH TS',
  waste: 'KD JC',
  columns: ['KC | JS', 'KH QS JD', 'KS QH', 'QC JH', 'QD'],
});

/** The Aces lie under Kings that cannot move, and nothing in the stock plays. One draw shows all of it. */
export const DEAD_END = position({
  stock: '5C',
  spare: 'columns',
  home: 'AC AD',
  columns: ['AH AS | KC', '| KD', '| KH', '| KS', '| 9C', '| 9S', '| 9H'],
});
