import { Loader, type LoaderCallbacks } from '../loading/loader.js';
import { LANGUAGES } from '../locales/languages.js';

/** Everything that loads on demand. A game can be played, announced, saved and won without any of it. */
const IMPORTERS = {
  assistant: () => import('../assistant/assistant.js'),
  courts: () => import('../generated/courts.js'),
  daily: () => import('../daily/index.js'),
  deadEnds: () => import('../solver/dead-end.js'),
  ghost: () => import('../board/ghost.js'),
  looks: () => import('../chrome/looks.styles.js'),
  panels: () => import('../chrome/panels/panels.js'),
  weights: () => import('../coach/weights.js'),
  sound: () => import('./sound-effects.js'),
  ...LANGUAGES,
};

/** Loads the game's parts. A module that has an `english` export brings the English of its own messages. */
export class ModuleLoader extends Loader<typeof IMPORTERS> {
  constructor(callbacks: LoaderCallbacks<typeof IMPORTERS>) {
    super(IMPORTERS, callbacks);
  }
}
