/** Puts into words what a player who cannot see the table is told. */
import { pileOf } from '../core/position.js';
import type { Remark } from '../input/surface.js';
import { narrationEnglish } from '../locales/en-narration.js';
import type { Translator } from '../locales/translator.js';
import { figuresOf } from '../panels/figures.js';
import type { Scene } from '../panels/scene.js';
import type { Speech } from '../session/narrator.js';
import type { TableChange } from '../session/session.js';

/** A translator makes its formatters once, so the one with these messages is kept rather than made for each move. */
const translators = new WeakMap<Translator, ReturnType<typeof extend>>();
const extend = (translator: Translator) => translator.with(narrationEnglish);

function translatorOf({ translator }: Scene) {
  if (!translators.has(translator)) translators.set(translator, extend(translator));
  return translators.get(translator)!;
}

function describeRemark(scene: Scene, { message, cards, pile }: Remark): string {
  const t = translatorOf(scene);
  return t.text(message, {
    ...(cards && { card: t.card(cards[0]!), cards: t.run(cards) }),
    ...(pile && { pile: t.pile(pile) }),
  });
}

function describeChange(scene: Scene, change: TableChange): string[] {
  const t = translatorOf(scene);
  const { position, status, moveCount } = scene.game;
  const wasteTop = position.waste.slice(-1).map((card) => t.text('wasteShows', { card: t.card(card) }));
  if (change.type === 'deal') return [t.text(change.resumed ? 'resumed' : 'dealt')];
  if (change.type === 'undo') {
    const { move } = change;
    if (move === 'draw') return [t.text('undidDraw'), ...wasteTop];
    const pile = pileOf(position, move.card);
    return pile ? [t.text('undidMove', { card: t.card(move.card), pile: t.pile(pile) })] : [];
  }
  if (change.type !== 'move') return [];
  const { cards, from, to, flipped } = change;
  if (to === 'stock') return [t.text('recycled')];
  if (to === 'waste') return [t.text('drew', { cards: t.cards(cards) })];
  const figures = () => figuresOf(scene).map(({ name, value }) => t.text('figure', { name, value }));
  return [
    t.text('moved', { cards: t.run(cards), pile: t.pile(to) }),
    ...(flipped ? [t.text('flipped', { card: t.card(flipped) })] : []),
    ...(from === 'waste' ? wasteTop : []),
    ...(status === 'won' && change.moveCount === moveCount ? [t.text('winTitle'), ...figures()] : []),
  ];
}

export const describerFor =
  (scene: Scene) =>
  (speech: Speech): string[] =>
    typeof speech === 'string'
      ? [speech]
      : 'message' in speech
        ? [describeRemark(scene, speech)]
        : describeChange(scene, speech);
