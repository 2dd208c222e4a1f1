import type { CardArt } from '../cards/face.js';
import type { Translator } from '../locales/translator.js';
import { hasControl, type Readout } from '../model/options.js';
import type { State } from '../model/state.js';

/** The model's state, with the language and the artwork in which it is shown. */
export interface ViewState extends State, CardArt {
  readonly translator: Translator;
  /** Set for a short while that a language loads, so that English is not shown first. */
  readonly isAwaitingLanguage: boolean;
}

/** The score, the time and the moves as text, as far as the host lets the player see them. */
export function readoutsOf({ options, game, translator: t }: ViewState) {
  const readouts: { readout: Readout; value: string }[] = [
    { readout: 'score', value: t.number(game.score) },
    { readout: 'time', value: t.duration(game.elapsedMs) },
    { readout: 'moves', value: t.number(game.moveCount) },
  ];
  return readouts.filter(
    ({ readout }) => hasControl(options, readout) && (readout !== 'score' || game.rules.scoring !== 'none'),
  );
}

/** The readouts that the player has not hidden in Settings. */
export function shownReadoutsOf(state: ViewState) {
  const isShown = { score: state.settings.showScore, time: state.settings.showTime, moves: true };
  return readoutsOf(state).filter(({ readout }) => isShown[readout]);
}

/** A daily deal's date in words. */
export const dateText = (date: string, t: Translator): string =>
  t.date(new Date(date), { dateStyle: 'long' });
