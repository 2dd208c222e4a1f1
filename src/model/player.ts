import type { PlayerRecord } from '../record/player-record.js';
import type { Settings } from '../record/settings.js';
import type { AutoPlay } from './auto-play.js';
import { canRun } from './availability.js';
import type { Command, NextGameCommand } from './commands.js';
import type { CurrentGame } from './current-game.js';
import type { NextGame } from './next-game.js';
import { hasControl, isAction } from './options.js';
import type { Panels } from './panels.js';
import type { PlayerMoves } from './player-moves.js';
import type { Assistant, Services } from './services.js';
import { LOAD_FAILED, type State } from './state.js';
import type { Store } from './store.js';

interface Parts {
  readonly store: Store;
  readonly record: PlayerRecord;
  readonly current: CurrentGame;
  readonly moves: PlayerMoves;
  readonly nextGame: NextGame;
  readonly autoPlay: AutoPlay;
  readonly panels: Panels;
  readonly today: () => string;
  /** The assistant, if it has loaded, and the way to load it. */
  readonly assistant: { readonly loaded: Assistant | undefined; load(): Promise<Assistant | undefined> };
  readonly services: Pick<Services, 'toggleFullscreen'>;
}

const givesUpGame = (command: Command): command is NextGameCommand =>
  command.type === 'restart' || (command.type === 'new-game' && typeof command.deal !== 'string');

/** Runs all that the player does. Buttons, keys and gestures all come through here, so one check covers them. */
export class Player {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  can(command: Command): boolean {
    const isFuture = command.type === 'open-day' && command.date > this.#parts.today();
    return !isFuture && canRun(command, this.#parts.store.state);
  }

  /** Returns `false` if the command was refused, and a promise if its panel or answer is still to come. */
  run(command: Command): unknown {
    const { store } = this.#parts;
    const { game, dialog, deadEnd } = store.state;
    if (!this.can(command)) return false;
    if (givesUpGame(command) && game.status === 'playing' && !deadEnd) {
      const from =
        dialog?.name === 'confirm'
          ? dialog.from
          : dialog?.name === 'review'
            ? { ...dialog, preview: undefined }
            : dialog;
      return store.openDialog({ name: 'confirm', command, from });
    }
    // A host's toolbar works while a dialog is open, and the dialog must not hide what it does.
    if (isAction(command.type) && command.type !== 'fullscreen') store.closeDialog();
    // These two play several moves, and the host must hear of each before it is asked about the next.
    if (command.type === 'collect' || command.type === 'redo') return this.#perform(command);
    return store.batch(() => this.#perform(command));
  }

  /** Closes a dialog, and stops the solver's play, if the host has just taken its control away. */
  update({ dialog, phase, options }: State): void {
    const { store } = this.#parts;
    const hasSolver = hasControl(options, 'solver');
    const showsSolver = dialog?.name === 'review' && dialog.findings;
    if (dialog && ((showsSolver && !hasSolver) || !this.can({ type: dialog.name }))) store.closeDialog();
    if (phase === 'watching' && !hasSolver) store.stopAutoPlay();
  }

  #perform(command: Command): unknown {
    const { store, record, current, moves, nextGame, autoPlay, panels, assistant } = this.#parts;
    const { game, dialog, notice, isPausedByPlayer } = store.state;
    switch (command.type) {
      case 'move':
        return moves.play(command.move);
      case 'undo':
        return moves.undo();
      case 'redo':
        return moves.redo();
      case 'collect':
        return moves.collect();
      case 'drag':
        return store.setDragging(command.isDragging);
      case 'pause':
      case 'resume':
        store.setPaused(!isPausedByPlayer);
        if (isPausedByPlayer) game.startClock();
        return current.save();
      case 'fullscreen':
        return this.#parts.services
          .toggleFullscreen()
          .catch(() => store.showNotice({ message: 'notAllowed' }));
      case 'finish':
        return autoPlay.finish();
      case 'new-game':
      case 'restart':
        return nextGame.start(command);
      case 'daily':
        return nextGame.openDay('daily');
      case 'confirm':
        store.closeDialog();
        return dialog?.name === 'confirm' && nextGame.start(dialog.command);
      case 'open-day':
        store.closeDialog();
        return nextGame.openDay(command.date);
      case 'go-back':
        store.closeDialog();
        return nextGame.goBackTo(command.game);
      case 'give-up':
        if (
          notice?.buttons?.some((button) => button.type === 'go-back' && button.game.id === command.game.id)
        )
          store.showNotice(undefined);
        return current.end(command.game, 'abandoned');
      case 'hint':
        return this.#askAssistant((loaded) => loaded.hint('player'));
      case 'solver':
        return this.#askAssistant((loaded) => loaded.showVerdict());
      case 'watch':
        return this.#askAssistant(async (loaded) => {
          const solution = await loaded.solve(false);
          if (solution?.verdict !== 'winnable') return;
          store.batch(() => {
            current.recordAid('assisted');
            store.showNotice(undefined);
            autoPlay.watch(solution.moves);
          });
        });
      case 'stop':
        return store.stopAutoPlay();
      case 'rewind':
        return assistant.loaded?.rewind(command.count);
      case 'review':
        return panels.openReview();
      case 'preview':
        return dialog?.name === 'review' && store.openDialog({ ...dialog, preview: command.preview });
      case 'try-again':
        return (
          dialog?.name === 'review' && assistant.loaded?.tryAgain(dialog.findings!, () => nextGame.restart())
        );
      case 'share':
      case 'settings':
      case 'stats':
      case 'help':
      case 'calendar':
      case 'games':
        return panels.open(command.type);
      case 'type-deal':
        return store.openDialog({ name: 'settings', typedDeal: command.text });
      case 'change-settings':
        return this.#changeSettings(command.settings);
      case 'reset-statistics':
        return record.resetStatistics();
      case 'close':
        return this.#close(command.target);
      case 'announce':
        return store.report(command);
    }
  }

  /** A question is dropped if a card moves while the assistant loads. */
  async #askAssistant(ask: (assistant: Assistant) => Promise<unknown>): Promise<void> {
    const { store, assistant } = this.#parts;
    const signal = store.positionSignal();
    const loaded = await assistant.load();
    if (!loaded) store.showNotice(LOAD_FAILED);
    else if (!signal.aborted) await ask(loaded);
  }

  #close(target: 'dialog' | 'notice' | 'win' | 'cascade'): void {
    const { store } = this.#parts;
    const { dialog } = store.state;
    if (target === 'notice') store.closeNotice();
    else if (target === 'win') store.closeWin();
    else if (target === 'cascade') store.closeCascade();
    else if (dialog?.name === 'confirm' && dialog.from) store.openDialog(dialog.from);
    else store.closeDialog();
  }

  #changeSettings(choices: Partial<Settings>): void {
    const { store, record } = this.#parts;
    const before = store.state.settings;
    record.changeSettings(choices);
    store.setPlayerSettings(record.settings);
    const { settings } = store.state;
    const changed = (Object.keys(choices) as (keyof Settings)[]).filter(
      (name) => settings[name] !== before[name],
    );
    if (changed.length) store.fire('klondike-settings', { settings: { ...settings }, changed });
  }
}
