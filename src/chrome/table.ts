/** Joins the board to the game: state becomes the board's view, and its intents become commands. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { visiblePiles, type Intent, type View } from '../board/view.js';
import { legalMovesOf } from '../core/moves.js';
import type { Position } from '../core/position.js';
import type { Commands } from '../model/commands.js';
import { hasControl } from '../model/options.js';
import { isConcealed, isPaused, isPlayable, shownOf } from '../model/state.js';
import { TIME_SCALE } from '../record/settings.js';
import { readoutsOf, shownReadoutsOf, type ViewState } from './view-state.js';

/** The part of the view that can be compared field by field. */
type Fields = Omit<View, 'piles' | 'movesOf'>;

function fieldsOf(state: ViewState): Fields {
  const { game, deal, translator, courts, cardImages } = state;
  const { recyclesLeft, highlight, lastMoved, marked } = shownOf(state);
  const { leftHanded, largePrint, tapToMove, speed } = state.settings;
  const concealed = isPaused(state) ? 'paused' : isConcealed(state) ? 'dealing' : undefined;
  return {
    deal,
    draw: game.rules.draw,
    recyclesLeft,
    concealed,
    highlight: concealed ? undefined : highlight,
    highlightCount: state.highlightCount,
    lastMoved: concealed ? undefined : lastMoved,
    marked,
    interactive: isPlayable(state) && !state.dialog && game.status !== 'won',
    canCollect: hasControl(state.options, 'collect'),
    hasCascade: state.hasCascade && !concealed,
    leftHanded,
    largePrint,
    simpleFaces: state.options.faces === 'simple',
    timeScale: TIME_SCALE[speed],
    tapToMove,
    translator,
    courts,
    // The ranks of a host's images cannot be made larger.
    cardImages: largePrint ? undefined : cardImages,
  };
}

const viewOf = (position: Position, fields: Fields): View => ({
  ...fields,
  piles: visiblePiles(position, { isConcealed: !!fields.concealed }),
  movesOf: (card) => legalMovesOf(position, card),
});

/** The score, the time and the moves, in words. */
export function readFigures(state: ViewState, readouts = readoutsOf(state)): string {
  const t = state.translator;
  return readouts.map(({ readout, value }) => t.text('figure', { name: t.text(readout), value })).join(' ');
}

function carryOut(intent: Intent, state: ViewState, commands: Commands): boolean {
  if (intent.type === 'end-cascade') return commands.run({ type: 'close', target: 'cascade' });
  if (intent.type !== 'read-figures') return commands.run(intent);
  const announcement = readFigures(state, shownReadoutsOf(state));
  return !!announcement && commands.run({ type: 'announce', announcement });
}

/**
 * The table, showing the game or a step of its review. It gets a new view only when something that it shows has changed.
 *
 * Its role is `toolbar`, because in an `application` Orca stays in browse mode and takes the keys.
 */
export function renderTable(
  state: ViewState,
  commands: Commands,
  onCourtsNeeded: () => unknown,
): TemplateResult {
  const t = state.translator;
  const { position } = shownOf(state);
  const fields = fieldsOf(state);
  return html`<klondike-table
    part="table"
    role="toolbar"
    tabindex="-1"
    aria-label=${t.text('table')}
    aria-roledescription=${t.text('tableRole')}
    aria-busy=${state.phase === 'dealing'}
    .view=${guard([position, ...(Object.values(fields) as unknown[])], () => viewOf(position, fields))}
    .onIntent=${(intent: Intent) => carryOut(intent, state, commands)}
    @courts-needed=${onCourtsNeeded}
  ></klondike-table>`;
}
