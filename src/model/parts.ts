import { PlayerRecord } from '../record/player-record.js';
import { AutoPlay } from './auto-play.js';
import { CurrentGame } from './current-game.js';
import { Day } from './days.js';
import { DeadEnds } from './dead-ends.js';
import { DealFinder } from './deal-finder.js';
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
import { TabMemory } from './tab-memory.js';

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
  const day = new Day(store, time, () => {
    saving.onNews();
    opener.checkDay(false);
  });
  const record = new PlayerRecord(services.localStorage, {
    onChange: () =>
      store.batch(() => {
        saving.onNews();
        opener.onNews();
      }),
    onError: (error) => store.fireError(error),
    onDrop: () => store.showNotice({ message: 'gameDropped' }),
  });
  const saving: Saving = new Saving(store, record, () => ({
    statistics: record.statisticsAcrossUndoLimits(),
    dailyLog: record.dailyLog,
    otherGames: opener.otherGames,
    now: day.now(),
  }));
  const shared = {
    store,
    record,
    time,
    ask,
    today: day.today,
    localTime: day.now,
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
  const finder = new DealFinder(store, services, assistant.load);
  const dealer = new Dealer({ ...shared, current, finder, autoPlay });
  const tab = new TabMemory(services.sessionStorage);
  const opener: Opener = new Opener({ ...shared, current, dealer, tab });
  const nextGame = new NextGame({ ...shared, current, dealer, opener });
  const moves = new PlayerMoves(store, current, ask);
  const panels = new Panels(store, services, assistant.load, () => saving.syncNow());
  const player = new Player({ ...shared, current, moves, nextGame, autoPlay, panels, assistant, services });
  return {
    store,
    record,
    day,
    saving,
    autoPlay,
    deadEnds,
    current,
    clock,
    assistant,
    finder,
    dealer,
    tab,
    opener,
    nextGame,
    player,
  };
}
