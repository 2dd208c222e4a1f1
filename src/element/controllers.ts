import type { ReactiveElement } from 'lit';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import { Announcer } from './announcer.js';
import { Assignments } from './assignments.js';
import { AssistantController } from './assistant-controller.js';
import { AutoCollect } from './auto-collect.js';
import { AutoPlayController } from './auto-play-controller.js';
import { CardImagesController } from './card-images-controller.js';
import { ChangeEvents } from './change-events.js';
import { ClockController } from './clock-controller.js';
import { CommandRunner } from './command-runner.js';
import { CustomStatesController } from './custom-states-controller.js';
import { DeadEndController } from './dead-end-controller.js';
import { DealController } from './deal-controller.js';
import { GameEvents } from './game-events.js';
import { GestureController } from '../board/input/gesture-controller.js';
import { LocalizeController } from './localize-controller.js';
import { ModuleLoader } from './module-loader.js';
import { NextGame } from './next-game.js';
import { PanelOpener } from './panel-opener.js';
import { PersistenceController } from './persistence-controller.js';
import { SoundController } from './sound-controller.js';

/**
 * Makes one element's controllers, and returns those that the tag calls. The store tells them of a change in the
 * order in which they are made here, so a move's events are queued before an error in saving it.
 */
export function createControllers(host: ReactiveElement, store: GameStore, events: EventQueue) {
  new GameEvents(host, { store, events, givesUpGame: (deal) => persistence.givesUpGame(deal) });
  const persistence: PersistenceController = new PersistenceController(host, store, events);
  const modules = new ModuleLoader({
    onError: (error) => events.fireError(error),
    onLoad(_, module) {
      store.dismissNotice('loadFailed');
      if ('english' in module) localize.addEnglish(module.english);
    },
  });
  const localize: LocalizeController = new LocalizeController(host, store, modules);
  const announcer = new Announcer(host, store);
  const autoPlay = new AutoPlayController(host, store);
  const autoCollect = new AutoCollect(store);
  new ClockController(host, store);
  new DeadEndController(host, store, events);
  new SoundController(host, store, modules);
  new CustomStatesController(host, store);
  new CardImagesController(host, store, events);
  new GestureController(host);

  const assistant = new AssistantController(host, { store, events, modules, announcer, persistence });
  const deals = new DealController(host, { store, events, modules, persistence, assistant });
  const assignments = new Assignments(store, deals);
  const nextGame = new NextGame({ store, events, modules, deals });
  const commands = new CommandRunner({
    store,
    events,
    announcer,
    persistence,
    autoPlay,
    autoCollect,
    assistant,
    nextGame,
    panels: new PanelOpener({ store, modules, persistence, assistant }),
  });
  new ChangeEvents(host, store, events, commands);
  return { modules, localize, announcer, persistence, assistant, deals, nextGame, assignments, commands };
}
