/** Puts into words what a player who cannot see the table is told. */
import { pileOf } from '../core/position.js';
import { readFigures } from '../chrome/table.js';
import type { ViewState } from '../chrome/view-state.js';
import { canPress } from '../model/availability.js';
import { labelOf } from '../model/commands.js';
import type { Notice } from '../model/state.js';
import type { CardChange } from '../model/store.js';

/** The sentences of a notice, and then the buttons that it shows and the way to them. */
export function describeNotice({ message, values, note, buttons = [] }: Notice, state: ViewState): string[] {
  const t = state.translator;
  const labels = buttons
    .filter((button) => canPress(button, state))
    .map((button) => t.text(labelOf(button, state)));
  return [
    t.text(message, values),
    ...(note ? [t.text(note)] : []),
    ...(labels.length ? [t.text('noticeButtons', { buttons: labels.join(', ') })] : []),
  ];
}

/** The sentences for a change that has just led to `state`. */
export function describeChange(change: CardChange, state: ViewState): string[] {
  const { game, translator: t } = state;
  const { position, status, moveCount } = game;
  const wasteTop = () => position.waste.slice(-1).map((card) => t.text('wasteShows', { card: t.card(card) }));
  if (change.type === 'deal') return [t.text(state.deal?.resumed ? 'resumed' : 'dealt')];
  if (change.type === 'undo') {
    const { move } = change;
    if (move === 'draw') return [t.text('undidDraw'), ...wasteTop()];
    const pile = pileOf(position, move.card);
    return pile ? [t.text('undidMove', { card: t.card(move.card), pile: t.pile(pile) })] : [];
  }
  if (change.type !== 'move') return [];
  const { cards, from, to, flipped } = change;
  if (to === 'stock') return [t.text('recycled')];
  if (to === 'waste') return [t.text('drew', { cards: t.cards(cards) })];
  const noRecord = game.aids.assisted ? [t.text('assistedWin')] : [];
  return [
    t.text('moved', { cards: t.run(cards), pile: t.pile(to) }),
    ...(flipped ? [t.text('flipped', { card: t.card(flipped) })] : []),
    ...(from === 'waste' ? wasteTop() : []),
    ...(status === 'won' && change.moveCount === moveCount
      ? [t.text('winTitle'), readFigures(state), ...noRecord]
      : []),
  ];
}
