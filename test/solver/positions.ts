import { buildsOn, DECK, RANKS, SUITS, valueOf, type Card } from '../../src/core/cards.js';
import type { Position } from '../../src/core/index.js';
import { bySuit } from '../../src/core/position.js';
import type { Puzzle } from '../../src/solver/puzzle.js';

/** Whole numbers below a limit, the same for the same seed. */
export function randomNumbers(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) % limit;
  };
}

/**
 * A valid position with `count` cards off the foundations. Small positions are mostly easy wins, so these
 * lean to trouble: uneven foundations, low cards buried under high ones, and often no empty column.
 */
function smallPosition(seed: number, count: number): Position {
  const random = randomNumbers(seed);
  const heights = bySuit(() => 13);
  const suits = [...SUITS, ...Array(random(6)).fill(SUITS[random(4)])];
  for (let taken = 0; taken < count;) {
    const suit = suits[random(suits.length)] as (typeof SUITS)[number];
    if (!heights[suit]) continue;
    heights[suit]--;
    taken++;
  }
  const foundations = bySuit((suit) => RANKS.slice(0, heights[suit]).map((rank): Card => `${rank}${suit}`));
  const cards = DECK.filter((card) => !Object.values(foundations).flat().includes(card));
  const takeAny = () => cards.splice(random(cards.length), 1)[0];

  const talon = Array.from({ length: random(Math.min(24, Math.floor(0.7 * count)) + 1) }, takeAny);
  const tableau = Array.from({ length: 7 }, () => ({ down: [] as Card[], up: [] as Card[] }));
  const used = tableau.slice(0, random(3) ? 7 : 2 + random(5));
  const deep = 1 + random(used.length);
  const [disorder, runs] = [random(3), random(3)];
  while (cards.length) {
    const card = disorder ? cards.splice(random(Math.min(cards.length, 4 * disorder)), 1)[0] : takeAny();
    const bare = used.filter(({ up }) => !up.length);
    const roomy = (columns: typeof used) => columns.filter(({ down, up }) => down.length + up.length < 7);
    const choices = [cards.length < bare.length ? bare : [], roomy(used.slice(0, deep)), roomy(tableau)];
    const columns = choices.find(({ length }) => length)!;
    const { down, up } = columns[random(columns.length)];
    down.push(...up.splice(0, 1, card));
  }
  for (const { up } of tableau) {
    for (let tries = 0; up.length && tries < runs; tries++) {
      const pile = [talon, ...tableau.map(({ down }) => down)][random(8)];
      const at = pile.findIndex((card) => buildsOn(card, up.at(-1)!));
      if (at >= 0) up.push(...pile.splice(at, 1));
    }
  }
  const waste = talon.splice(0, random(talon.length + 1));
  return { stock: talon, waste, foundations, tableau };
}

const cardsIn = (text: string) => text.split(' ').filter(Boolean) as Card[];

/** A position from columns such as `'5H 9C | 4S 3D'` (face down, then face up). Other cards are at home. */
export function positionOf({ columns = [] as string[], stock = '', waste = '' }): Position {
  const named = cardsIn([...columns, stock, waste].join(' '));
  const home = DECK.filter((card) => !named.includes(card)).sort((a, b) => valueOf(a) - valueOf(b));
  return {
    stock: cardsIn(stock),
    waste: cardsIn(waste),
    foundations: bySuit((suit) => home.filter((card) => card[1] === suit)),
    tableau: Array.from({ length: 7 }, (_, index) => {
      const [up, down = ''] = (columns[index] ?? '').split('|').reverse();
      return { down: cardsIn(down), up: cardsIn(up) };
    }),
  };
}

/** A small position under rules that go through both draws, with and without a limit on passes. */
export const smallPuzzle = (seed: number, count: number): Puzzle => ({
  position: smallPosition(seed, count),
  draw: seed % 2 ? 1 : 3,
  recyclesLeft: [Infinity, 0, Infinity, 1, 0][seed % 5],
});

/** The position with two cards exchanged, each of them face down, in the talon, or face up alone. */
export function withSwap(position: Position, random: (limit: number) => number): Position {
  const copy = {
    ...position,
    stock: [...position.stock],
    waste: [...position.waste],
    tableau: position.tableau.map(({ down, up }) => ({ down: [...down], up: [...up] })),
  };
  const columns = copy.tableau.flatMap(({ down, up }) => (up.length === 1 ? [down, up] : [down]));
  const slots = [copy.stock, copy.waste, ...columns].flatMap((pile) => pile.map((_, at) => ({ pile, at })));
  if (!slots.length) return position;
  const [a, b] = [slots[random(slots.length)], slots[random(slots.length)]];
  [a.pile[a.at], b.pile[b.at]] = [b.pile[b.at], a.pile[a.at]];
  return copy;
}

/** Columns that wait for the Queen of hearts to hold the Jack of clubs, both of which are in the talon. */
export const WAITING_FOR_QUEEN = ['TC 8C JD QD JH KD | 9C', 'KC', 'QC', 'KH'];
