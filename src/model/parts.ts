import { PlayerRecord } from '../record/player-record.js';
import { AutoPlay } from './auto-play.js';
import { CurrentGame } from './current-game.js';
import { Days } from './days.js';
import { DeadEnds } from './dead-ends.js';
import { Dealer } from './dealer.js';
import { GameClock } from './game-clock.js';
import { NextGame } from './next-game.js';
import { Opener } from './opener.js';
import { Panels } from './panels.js';
import { PlayerMoves } from './player-moves.js';
import { Player } from './player.js';
import type { Assistant, Listeners, Services } from './services.js';
import { Store } from './store.js';

export type Parts = ReturnType<typeof createParts>;

/** Makes the parts of one model and connects them. No constructor does anything but keep what it is given. */
export function createParts(
  services: Services,
  listeners: Listeners,
  command: <Result>(run: () => Result) => Result,
) {
  const { ask } = listeners;
  const store = new Store({ command, report: (report) => listeners.onReport(report) });
  const days = new Days(store, services, () => opener.checkDay(false));
  const record = new PlayerRecord(services, {
    onChange: () =>
      store.batch(() => {
        store.setPlayerSettings(record.settings);
        store.setSaveFailing(record.isFailing);
        opener.onRecordChanged();
      }),
    onError: (error) => store.fireError(error),
    onDrop: ({ length: count }) => store.showNotice({ message: 'gameDropped', values: { count } }),
  });
  const shared = { store, record, ask, today: days.today, localTime: days.now };

  const autoPlay = new AutoPlay(store);
  const deadEnds = new DeadEnds(store, services);
  const current: CurrentGame = new CurrentGame({
    ...shared,
    onCardsChanged(change) {
      deadEnds.onCardsChanged(change);
      store.cardsChanged(change);
      store.report(change);
      autoPlay.onCardsChanged(change);
    },
  });
  const clock = new GameClock(() => store.batch(() => current.tick()));

  const assistant = {
    loaded: undefined as Assistant | undefined,
    load: async (): Promise<Assistant | undefined> =>
      (assistant.loaded ??= await services.loadAssistant({
        store,
        recordAid: (aid) => current.recordAid(aid),
      })),
  };
  const dealer = new Dealer({ ...shared, current, days, autoPlay, loadAssistant: assistant.load });
  const opener: Opener = new Opener({ ...shared, current, dealer });
  const nextGame = new NextGame({ ...shared, current, dealer, opener });
  const moves = new PlayerMoves(store, current, ask);
  const panels = new Panels({ ...shared, opener, services, loadAssistant: assistant.load });
  const player = new Player({ ...shared, current, moves, nextGame, autoPlay, panels, assistant, services });
  return {
    store,
    record,
    days,
    panels,
    autoPlay,
    deadEnds,
    current,
    clock,
    assistant,
    dealer,
    opener,
    nextGame,
    player,
  };
}
