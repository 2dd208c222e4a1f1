/** Which piles a game needs, where they lie, and how they are described. */
import { readPile } from '../board/input/read-outs.js';
import { cardOffsets, layOutTable, type Layout, type LayoutInputs } from '../board/layout.js';
import { shownPiles, visiblePiles, type Piles, type View } from '../board/view.js';
import { cardsIn, isColumn, PILES, type PileId, type Position } from '../core/position.js';
import { sameJson } from '../core/values.js';
import type { WrittenGame } from '../notation/read.js';
import { UNKNOWN } from '../notation/piles.js';

/** With this many times its width to spare, a table is limited by its width alone. */
const AMPLE_HEIGHT = 2;
const DECK_SIZE = 52;

const countIn = (position: Position, pile: PileId): number => {
  const { down, up } = cardsIn(position, pile);
  return down.length + up.length;
};

/** A whole deck needs every pile. Otherwise a pile shows if the text names it or it ever has a card, and in a puzzle each column does. */
export function neededPiles({ steps, namedColumns }: WrittenGame, isPuzzle: boolean): readonly PileId[] {
  if (PILES.reduce((count, pile) => count + countIn(steps[0]!.position, pile), 0) === DECK_SIZE) return PILES;
  return PILES.filter(
    (pile) =>
      (isColumn(pile) && (isPuzzle || namedColumns.includes(pile))) ||
      steps.some(({ position }) => countIn(position, pile)),
  );
}

/** An unknown card that a move has uncovered stays face down. */
export function pilesOf(position: Position, shown: readonly PileId[]): Piles {
  const tableau = position.tableau.map((column) =>
    column.up[0] === UNKNOWN ? { down: [...column.down, UNKNOWN], up: [] } : column,
  );
  return visiblePiles({ ...position, tableau }, { shown });
}

/** The table's own layout, cut down to the rows that show and to the longest column of any step, and centred. */
function layOutFigure(inputs: LayoutInputs, { steps, rules }: WrittenGame, shown: readonly PileId[]): Layout {
  // Columns stay close, as a figure should take no more of the page than it needs.
  const usual = { ...layOutTable({ ...inputs, height: AMPLE_HEIGHT * inputs.width }), spread: 0 };
  const margin = Math.max(8, usual.piles.stock.y);
  const boxes = shown.map((pile) => usual.piles[pile]);
  const top = Math.min(...boxes.map(({ y }) => y));
  const fan = shown.includes('waste') ? usual.piles.waste.x + (rules.draw - 1) * usual.fan.x : 0;
  const [left, right] = [Math.min(...boxes.map(({ x }) => x)), Math.max(fan, ...boxes.map(({ x }) => x))];
  const shift = Math.round((inputs.width - usual.cardWidth - right - left) / 2);

  let bottom = 0;
  for (const pile of shown) {
    for (const column of new Set(
      isColumn(pile) ? steps.map(({ position }) => cardsIn(position, pile)) : [],
    )) {
      const depth = cardOffsets(usual, pile, { down: column.down.length, up: column.up }, 1).at(-1)?.y ?? 0;
      bottom = Math.max(bottom, usual.piles[pile].y + depth);
    }
  }
  bottom = Math.max(bottom, top) + usual.cardHeight;

  const boxOf = (pile: PileId) => {
    const { x, y, width, height } = usual.piles[pile];
    return { x: x + shift, y: y - top + margin, width, height: isColumn(pile) ? bottom - y : height };
  };
  const piles = Object.fromEntries(PILES.map((pile) => [pile, boxOf(pile)])) as Layout['piles'];
  return { ...usual, piles, height: bottom - top + 2 * margin };
}

/** The table's height is what the layout gives it, so a change of that alone keeps the layout. */
export function layoutFor(game: WrittenGame, shown: readonly PileId[]): (inputs: LayoutInputs) => Layout {
  let last: { inputs: LayoutInputs; layout: Layout } | undefined;
  return (measured) => {
    const inputs = { ...measured, height: 0 };
    if (!last || !sameJson(inputs, last.inputs)) last = { inputs, layout: layOutFigure(inputs, game, shown) };
    return last.layout;
  };
}

/** All that a sighted reader sees of the cards. */
export const describePiles = (view: View): string =>
  shownPiles(view)
    .map((pile) => readPile(view, pile).replace(/[\p{L}\p{M}\d]$/u, '$&.'))
    .join(' ');
