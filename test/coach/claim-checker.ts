/**
 * Checks what a review says, by playing every legal move on plain lists of cards. It shares no code with the coach,
 * the solver or the rules, and leaves no move out.
 */
import type { Cause } from '../../src/coach/cause.js';
import type { KlondikeGame, Move } from '../../src/core/index.js';

interface Table {
  columns: { down: string[]; up: string[] }[];
  home: Record<string, number>;
  stock: string[];
  waste: string[];
  recycles: number;
}

const rank = (card: string) => 'A23456789TJQK'.indexOf(card[0]!) + 1;
const isRed = (card: string) => 'DH'.includes(card[1]!);
const fitsOn = (card: string, top?: string) =>
  top ? rank(top) === rank(card) + 1 && isRed(top) !== isRed(card) : rank(card) === 13;
const isHome = ({ home }: Table, card: string) => home[card[1]!]! >= rank(card);

function tableOf({ position, recyclesLeft }: KlondikeGame): Table {
  return {
    columns: position.tableau.map(({ down, up }) => ({ down: [...down], up: [...up] })),
    home: Object.fromEntries(Object.entries(position.foundations).map(([suit, pile]) => [suit, pile.length])),
    stock: [...position.stock],
    waste: [...position.waste],
    recycles: recyclesLeft,
  };
}

/** Each card that can be picked up, with the cards that it carries and the table without them. */
function* lifts(table: Table): Generator<[string[], Table]> {
  const { columns, home, waste } = table;
  if (waste.length) yield [waste.slice(-1), { ...table, waste: waste.slice(0, -1) }];
  for (const [suit, height] of Object.entries(home))
    if (height)
      yield [['A23456789TJQK'[height - 1] + suit], { ...table, home: { ...home, [suit]: height - 1 } }];
  for (const column of columns) {
    const { down, up } = column;
    for (let at = 0; at < up.length; at++) {
      const left = at ? { down, up: up.slice(0, at) } : { down: down.slice(0, -1), up: down.slice(-1) };
      yield [up.slice(at), { ...table, columns: columns.map((other) => (other === column ? left : other)) }];
    }
  }
}

function* successors(
  table: Table,
  draw: number,
  barred: readonly string[],
): Generator<[string | null, Table]> {
  const { stock, waste, recycles } = table;
  if (stock.length)
    yield [
      null,
      { ...table, stock: stock.slice(0, -draw), waste: [...waste, ...stock.slice(-draw).reverse()] },
    ];
  else if (recycles)
    yield [null, { ...table, stock: [...waste].reverse(), waste: [], recycles: recycles - 1 }];
  for (const [run, rest] of lifts(table)) {
    const card = run[0]!;
    if (barred.includes(card)) continue;
    if (run.length === 1 && table.home[card[1]!] === rank(card) - 1)
      yield [card, { ...rest, home: { ...rest.home, [card[1]!]: rank(card) } }];
    for (const [at, { down, up }] of table.columns.entries()) {
      if (up.includes(card) || !fitsOn(card, up.at(-1)) || barred.includes(up.at(-1)!)) continue;
      const columns = rest.columns.map((other, index) =>
        index === at ? { down, up: [...up, ...run] } : other,
      );
      yield [card, { ...rest, columns }];
    }
  }
}

type Event = (moved: string | null, table: Table) => boolean;

/** Whether some play from the game makes the event happen, or `undefined` if there are over `most` positions. */
function canHappen(game: KlondikeGame, event: Event, most: number, barred: readonly string[] = []) {
  const visited = new Set<string>();
  const queue = [tableOf(game)];
  if (event(null, queue[0]!)) return true;
  for (const table of queue) {
    for (const [moved, next] of successors(table, game.rules.draw, barred)) {
      if (event(moved, next)) return true;
      const columns = next.columns.map(({ down, up }) => down.length + up.join('')).sort();
      const key = `${columns.join()} ${next.stock.join('')} ${next.waste.join('')} ${next.recycles}`;
      if (visited.has(key)) continue;
      if (visited.add(key).size > most) return undefined;
      queue.push(next);
    }
  }
  return false;
}

export const unseenIn = ({ position: { tableau, stock }, pass }: KlondikeGame): string[] => [
  ...tableau.flatMap(({ down }) => down),
  ...(pass > 1 ? [] : stock),
];

/** Whether two moves are both draws, or take one card to its foundation, or take one card to a column. */
export const isSameMove = (a: Move, b: Move): boolean =>
  a === 'draw' || b === 'draw'
    ? a === b
    : a.card === b.card && (a.to === 'foundation') === (b.to === 'foundation');

const topFor = ({ position }: KlondikeGame, to: string) => position.tableau[Number(to.at(-1))]?.up.at(-1);

/** A game around a move that its review explains. */
export interface Case {
  readonly before: KlondikeGame;
  readonly move: Move;
  readonly after: KlondikeGame;
  readonly line: readonly Move[];
}

/** Whether all that the cause says is true, or `undefined` if no flaw shows within `most` positions of too many. */
export function isTrue({ kind, card, other, hides, isSeen }: Cause, loss: Case, most: number) {
  const { before, move, after, line } = loss;
  const played = move === 'draw' ? undefined : move;
  const last = line.at(-1)!;
  const never = (event: Event, barred?: string[]) => {
    const happens = canHappen(after, event, most, barred);
    return happens === undefined ? undefined : !happens;
  };
  const moves: Event = (moved) => moved === card;
  const place = !!played && played.to !== 'foundation' && { top: topFor(before, played.to) };

  const column = before.position.tableau.find(({ down, up }) => [...down, ...up].includes(card));
  const beneath = column ? [...column.down, ...column.up].indexOf(card) : 0;
  if (hides !== beneath || isSeen === unseenIn(before).includes(card)) return false;
  if (last === 'draw' || last.card !== card) return false;
  switch (kind) {
    case 'causePlace':
      return (
        place &&
        fitsOn(card, place.top) &&
        never(moves, unseenIn(after).includes(card) ? [] : unseenIn(after))
      );
    case 'causeOutOfReach':
      return !column && never((_, { waste }) => waste.at(-1) === card);
    case 'causeParent':
      return played?.to === 'foundation' && played.card === other && fitsOn(card, other) && never(moves);
    case 'causeCovered':
      return place && place.top === other && never((moved, table) => moved === card || isHome(table, other!));
    case 'causeStuck':
      return never(moves);
    case 'causeBlocked':
      return never(moves, unseenIn(after));
    case 'causeRival':
      return place && fitsOn(card, place.top);
  }
}

/** Whether the card moves of the line can still be made in their order after the move, with any draws between them. */
export function canStillPlay({ move, after, line }: Case): boolean {
  const wanted = line.filter((step) => step !== 'draw');
  const same = wanted.findIndex((step) => isSameMove(step, move));
  let tables = [tableOf(after)];
  for (const { card, to } of wanted.filter((_, at) => at !== same)) {
    const drawn = new Set<string>();
    const played = new Map<string, Table>();
    for (const table of tables) {
      for (const [moved, next] of successors(table, after.rules.draw, [])) {
        const key = JSON.stringify(next);
        if (moved === card && isHome(next, card) === (to === 'foundation')) played.set(key, next);
        if (!moved && !drawn.has(key)) tables.push(next);
        drawn.add(key);
      }
    }
    tables = [...played.values()];
  }
  return tables.length > 0;
}
