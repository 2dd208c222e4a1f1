import { today } from '../core/dates.js';
import type { Card } from '../core/cards.js';
import { collectableCards } from '../core/collecting.js';
import type { Move } from '../core/moves.js';
import { canPress, canTryAgain } from '../model/availability.js';
import type { Command, Commands, NextGameCommand } from '../model/commands.js';
import type { EventQueue } from '../model/event-queue.js';
import type { GameStore } from '../model/game-store.js';
import { hasControl, isAction } from '../model/options.js';
import { gameNoticeOf, isPlayable, settingsOf } from '../model/state.js';
import type { Settings } from '../record/settings.js';
import { describeAnnouncement } from './announcements.js';
import type { Announcer } from './announcer.js';
import type { AssistantController } from './assistant-controller.js';
import type { AutoCollect } from './auto-collect.js';
import type { AutoPlayController } from './auto-play-controller.js';
import type { NextGame } from './next-game.js';
import type { PanelOpener } from './panel-opener.js';
import type { PersistenceController } from './persistence-controller.js';

interface Dependencies {
  readonly store: GameStore;
  readonly events: EventQueue;
  readonly announcer: Announcer;
  readonly persistence: PersistenceController;
  readonly autoPlay: AutoPlayController;
  readonly autoCollect: AutoCollect;
  readonly assistant: AssistantController;
  readonly nextGame: NextGame;
  readonly panels: PanelOpener;
}

/** A game in progress is given up only after the player has confirmed it. */
const endsGame = (command: Command): command is NextGameCommand =>
  ['new-game', 'restart', 'daily'].includes(command.type);

/** Runs all that the player does. Buttons, keys and gestures all come through here, so one check covers them. */
export class CommandRunner implements Commands {
  readonly #deps: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
  }

  can(command: Command): boolean {
    const { state } = this.#deps.store;
    switch (command.type) {
      case 'move':
        return isPlayable(state) && state.game.isLegal(command.move);
      case 'resume':
        return state.isPausedByPlayer && !state.options.paused;
      case 'confirm':
        return state.dialog?.name === 'confirm' && canPress(state.dialog.command, state);
      case 'type-deal':
      case 'change-settings':
        return canPress({ type: 'settings' }, state);
      case 'reset-statistics':
        return canPress({ type: 'stats' }, state);
      case 'preview':
        return state.dialog?.name === 'review';
      case 'try-again':
        return canTryAgain(state);
      case 'open-day':
        return canPress({ type: 'calendar' }, state) && command.date <= today();
      case 'go-back':
        return canPress({ type: 'calendar' }, state) && !!this.#deps.nextGame.parkedGame;
      case 'drag':
      case 'close':
      case 'announce':
        return true;
      default:
        return canPress(command, state);
    }
  }

  run(command: Command): boolean {
    return !!this.start(command);
  }

  /** Runs the command if it can. The promise resolves when its panel, answer or deal is there. */
  start(command: Command): Promise<unknown> | undefined {
    const { store, events } = this.#deps;
    const { game, dialog } = store.state;
    if (!this.can(command)) return undefined;
    if (command.type === 'move' && !this.#hostAllows(command.move)) return undefined;
    if (command.type === 'redo' && !this.#hostAllows(game.redoMove!)) return undefined;
    if (endsGame(command) && game.status === 'playing') {
      const from =
        dialog?.name === 'confirm'
          ? dialog.from
          : dialog?.name === 'review'
            ? { ...dialog, preview: undefined }
            : dialog;
      return Promise.resolve(store.update({ dialog: { name: 'confirm', command, from } }));
    }
    // Collect is not batched, so that the host hears of each move before it is asked about the next.
    const perform = () => this.#perform(command);
    return Promise.resolve(command.type === 'collect' ? perform() : events.batch(perform));
  }

  /** Closes a dialog, and stops the solver's play, if the host has just taken its control away. */
  closeForbidden(): void {
    const { store, autoPlay } = this.#deps;
    const { dialog, phase, options } = store.state;
    const showsSolver = dialog?.name === 'review' && dialog.findings && !hasControl(options, 'solver');
    if (dialog && (showsSolver || !this.can({ type: dialog.name }))) store.update({ dialog: undefined });
    if (phase === 'watching' && !hasControl(options, 'solver')) autoPlay.stop();
  }

  #perform(command: Command): unknown {
    const { store, announcer, persistence, autoPlay, autoCollect, assistant, nextGame, panels } = this.#deps;
    const { game, dialog, translator } = store.state;
    // A host's toolbar works while a dialog is open, and the dialog must not hide what it does.
    if (dialog && isAction(command.type)) store.update({ dialog: undefined });
    switch (command.type) {
      case 'move':
        game.play(command.move, { source: 'player' });
        return autoCollect.collect();
      case 'drag':
        return store.update({ isDragging: command.isDragging });
      case 'undo':
        return autoCollect.undo();
      case 'redo':
        game.redo({ source: 'player' });
        return autoCollect.collect();
      case 'collect':
        return this.#collect();
      case 'pause':
      case 'resume':
        return store.update({ isPausedByPlayer: !store.state.isPausedByPlayer });
      case 'finish':
        return autoPlay.finish();
      case 'new-game':
      case 'restart':
      case 'daily':
        return nextGame.start(command, () => this.start(command));
      case 'confirm':
        return dialog?.name === 'confirm' && this.#perform(dialog.command);
      case 'open-day':
        this.#close('dialog');
        return nextGame.openDay(command.date);
      case 'go-back':
        this.#close('dialog');
        return nextGame.goBack();
      case 'hint':
        return assistant.forPlayer().then((loaded) => loaded?.hint('player'));
      case 'solver':
        return assistant.forPlayer().then((loaded) => loaded?.showVerdict());
      case 'review':
        return panels.openReview();
      case 'preview':
        return dialog?.name === 'review' && store.update({ dialog: { ...dialog, preview: command.preview } });
      case 'try-again':
        return (
          dialog?.name === 'review' && assistant.loaded?.tryAgain(dialog.findings!, () => nextGame.restart())
        );
      case 'share':
        return panels.shareWin();
      case 'watch':
        store.recordAid('assisted');
        store.showNotice(undefined);
        return autoPlay.watch(command.moves);
      case 'stop':
        return autoPlay.stop();
      case 'rewind':
        return assistant.loaded?.rewind(command.count);
      case 'settings':
      case 'stats':
      case 'help':
        return panels.open(command.type);
      case 'calendar':
        return panels.openCalendar();
      case 'type-deal':
        return store.update({ dialog: { name: 'settings', typedDeal: command.text } });
      case 'change-settings':
        return this.#changeSettings(command.settings);
      case 'reset-statistics':
        return persistence.resetStatistics();
      case 'close':
        return this.#close(command.target);
      case 'announce':
        return announcer.say(describeAnnouncement(command.announcement, translator));
    }
  }

  /** Each card is offered once, so that a host that refuses it, or undoes it, is not asked without end. */
  #collect(): void {
    const { store } = this.#deps;
    const { game } = store.state;
    const offered = new Set<Card>();
    for (let card; (card = collectableCards(game.position).find((card) => !offered.has(card)));) {
      offered.add(card);
      if (store.state.game === game) this.run({ type: 'move', move: { card, to: 'foundation' } });
    }
  }

  #hostAllows(move: Move): boolean {
    const { store, events } = this.#deps;
    const { position } = store.state.game;
    if (!events.ask('klondike-before-move', { move })) {
      this.#perform({ type: 'announce', announcement: { message: 'notAllowed' } });
      return false;
    }
    // The host's listener may have changed the game that the player was looking at.
    return store.state.game.position === position;
  }

  #close(target: 'dialog' | 'notice' | 'win' | 'cascade'): void {
    const { store } = this.#deps;
    const { dialog } = store.state;
    if (target === 'dialog') store.update({ dialog: dialog?.name === 'confirm' ? dialog.from : undefined });
    else if (target === 'notice' && gameNoticeOf(store.state)) store.showNotice(undefined);
    else if (target === 'notice') store.update({ saveWarning: store.state.saveWarning && 'closed' });
    else store.update({ hasCascade: false, ...(target === 'win' && { isWinClosed: true }) });
  }

  #changeSettings(choices: Partial<Settings>): void {
    const { store, events, persistence } = this.#deps;
    const before = settingsOf(store.state);
    persistence.changeSettings(choices);
    const settings = settingsOf(store.state);
    const changed = (Object.keys(choices) as (keyof Settings)[]).filter(
      (name) => settings[name] !== before[name],
    );
    if (changed.length) events.fire('klondike-settings', { settings, changed });
  }
}
