import { figuresOf } from '../panels/figures.js';
import { describeChange } from '../session/narrator.js';
import type { Engine } from './engine.js';

/** Has the narrator read out each change of the game, once. */
export function announceChanges(engine: Engine): void {
  const { host, session, narrator, autoPlay } = engine;
  let wasFinishing = false;
  let hasDealt = false;

  session.watch((change) => {
    const { game, translator: t } = engine;
    // The first deal is part of the page's loading, which is no news.
    const isFirstDeal = !hasDealt || !host.hasUpdated;
    hasDealt ||= change.type === 'deal';
    if (isFirstDeal) return;
    if (change.type === 'deal') narrator.hush();

    // Auto-complete is announced when it starts, not card by card.
    const isFinishing = autoPlay.mode === 'finishing';
    const isMarching = change.type === 'move' && change.source === 'auto' && wasFinishing;
    if (!isMarching) narrator.say(...describeChange(t, game, change));
    if (isFinishing && !wasFinishing) narrator.say(t.text('finishing'));
    if (change.type === 'move' && game.status === 'won') {
      narrator.say(
        t.text('winTitle'),
        ...figuresOf(engine).map(({ name, value }) => t.text('figure', { name, value })),
      );
    }
    wasFinishing = isFinishing;
  });
}
