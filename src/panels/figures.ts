import { hasControl, type Readout } from '../session/options.js';
import type { Scene } from './scene.js';

export interface Figure {
  readonly readout: Readout;
  readonly name: string;
  readonly value: string;
}

/** The score, the time and the moves, as far as the host lets the player see them. */
export function figuresOf({ host, game, translator: t }: Scene): Figure[] {
  const values = {
    score: t.number(game.score),
    time: t.duration(game.elapsedMs),
    moves: t.number(game.moveCount),
  };
  return (['score', 'time', 'moves'] as const)
    .filter((readout) => hasControl(host, readout) && (readout !== 'score' || game.rules.scoring !== 'none'))
    .map((readout) => ({ readout, name: t.text(readout), value: values[readout] }));
}
