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
import { Saving } from './saving.js';
import type { Assistant, Listeners, Services } from './services.js';
import { Store } from './store.js';

export type Parts = ReturnType<typeof createParts>;

/** Makes the parts of one model and connects them. No constructor does anything but keep what it is given. */
export function createParts(
  services: Services,
  listeners: Listeners,
  command: <Result>(run: () => Result) => Result,
) {
  const { time } = services;
  const { ask } = listeners;
  const store = new Store({ command, report: (report) => listeners.onReport(report) });
  const days = new Days(store, services, () => {
    saving.onNews();
    opener.checkDay(false);
  });
  const record = new PlayerRecord(services, {
    onChange: () =>
      store.batch(() => {
        saving.onNews();
        opener.onRecordChanged();
      }),
    onError: (error) => store.fireError(error),
    onDrop: ({ length: count }) => store.showNotice({ message: 'gameDropped', values: { count } }),
  });
  const saving: Saving = new Saving(store, record, () => ({
    statistics: record.statisticsAcrossUndoLimits(),
    dailyLog: record.dailyLog,
    otherGames: opener.otherGames,
    now: days.now(),
  }));
  const shared = {
    store,
    record,
    time,
    ask,
    today: days.today,
    localTime: days.now,
    onSaved: () => saving.onSaved(),
  };

  const autoPlay = new AutoPlay(store, time);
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
  const clock = new GameClock(time, () => store.batch(() => current.tick()));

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
  const panels = new Panels(store, services, assistant.load, () => saving.syncNow());
  const player = new Player({ ...shared, current, moves, nextGame, autoPlay, panels, assistant, services });
  return {
    store,
    record,
    days,
    saving,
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
