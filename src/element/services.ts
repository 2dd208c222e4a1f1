import type { ReactiveElement } from 'lit';
import type { Assistant } from '../assistant/assistant.js';
import { MAIN_THREAD_SLICE_MS, runInSlices } from '../assistant/time-slicing.js';
import type { ViewState } from '../chrome/view-state.js';
import type { KlondikeGame } from '../core/game.js';
import type { Services } from '../model/services.js';
import { puzzleOf } from '../solver/puzzle.js';
import type { ModuleLoader } from './module-loader.js';

/** The browser's storage and searches, for the model of one tag. */
export function browserServices(
  host: ReactiveElement,
  modules: ModuleLoader,
  state: () => ViewState,
): Services {
  let assistant: Assistant | undefined;
  /** The game in which the search for dead ends failed to load. It is not tried again at each move. */
  let unsearched: KlondikeGame | undefined;
  host.addController({
    hostUpdated: () => state().options.noWorker && assistant?.closeWorker(),
    hostDisconnected: () => assistant?.closeWorker(),
  });

  return {
    localStorage: () => localStorage,
    sessionStorage: () => sessionStorage,

    /** The search is small enough for the main thread. */
    async isDeadEnd(game, signal) {
      const module = game === unsearched ? undefined : await modules.load('deadEnds');
      if (!module) return void (unsearched = game);
      return runInSlices(module.detectDeadEnd(puzzleOf(game)), MAIN_THREAD_SLICE_MS, signal);
    },

    loadDailyDeals: async () => (await modules.load('daily'))?.dailyDeal,

    async loadAssistant(model) {
      const module = await modules.load('assistant');
      const loadWeights = async () => (await modules.load('weights'))?.WEIGHTS;
      return module && (assistant ??= new module.Assistant(model, loadWeights));
    },

    toggleFullscreen: () => (state().isFullscreen ? document.exitFullscreen() : host.requestFullscreen()),

    async loadPanels() {
      const panels = await modules.load('panels');
      panels?.definePanels();
      return !!panels;
    },
  };
}
