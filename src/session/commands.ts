import type { Move } from '../core/moves.js';
import type { AutoPlay } from './auto-play.js';
import type { Dealer } from './dealer.js';
import type { EventQueue } from './events.js';
import type { Narrator } from './narrator.js';
import { hasControl, type Action, type Host } from './options.js';
import type { Offer, Overlays } from './overlays.js';
import type { Session } from './session.js';

export interface CommandContext {
  readonly host: Host;
  readonly events: EventQueue;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly overlays: Overlays;
  readonly narrator: Narrator;
  readonly autoPlay: AutoPlay | undefined;
  readonly lazyParts: {
    /** Does one of the things that need more code loaded. */
    perform(action: Action): Promise<void>;
    confirm(offer: Offer): Promise<void>;
  };
}

const isPanel = (action: Action): boolean => ['settings', 'stats', 'help'].includes(action);
const endsGame = (action: Action): boolean => ['new-game', 'restart', 'daily'].includes(action);

/** All that the player can do. Buttons, keys, panels and notices come through here, so one check closes them all. */
export class Commands {
  readonly #context: CommandContext;

  constructor(context: CommandContext) {
    this.#context = context;
  }

  /** Whether the player may touch the game at all. */
  get canPlay(): boolean {
    const { host, dealer } = this.#context;
    return !host.readonly && !host.paused && !dealer.pending;
  }

  can(action: Action): boolean {
    const { host, session, autoPlay } = this.#context;
    const { game } = session;
    if (!hasControl(host, action)) return false;
    if (isPanel(action)) return !host.readonly;
    if (!this.canPlay) return false;
    if (action === 'undo') return game.canUndo;
    if (action === 'redo') return game.canRedo;
    if (action === 'finish') return !!autoPlay?.canFinish;
    return endsGame(action) || game.status !== 'won';
  }

  /** Plays a legal move, unless the host refuses it. */
  play(move: Move): boolean {
    if (!this.#allows(move)) return false;
    this.#context.session.game.play(move, { source: 'player' });
    return true;
  }

  /** Takes an offer, but asks first if that would throw away a game in progress. */
  request(offer: Offer): void {
    const { session, lazyParts } = this.#context;
    if (!this.can(offer.control)) return;
    if (endsGame(offer.control) && session.game.status === 'playing') void lazyParts.confirm(offer);
    else this.take(offer);
  }

  take({ control, run }: Offer): void {
    const { events, overlays } = this.#context;
    if (!this.can(control)) return;
    events.batch(() => {
      if (endsGame(control)) overlays.show({ dialog: undefined });
      if (run) run();
      else this.#perform(control);
    });
  }

  #allows(move: Move): boolean {
    const { events, session, narrator } = this.#context;
    const { position } = session.game;
    if (!this.canPlay) return false;
    if (!events.allows(move)) {
      narrator.say({ message: 'notAllowed' });
      return false;
    }
    // The host's listener may have changed the game that the player was looking at.
    return session.game.position === position;
  }

  #perform(action: Action): void {
    const { session, dealer, autoPlay, lazyParts } = this.#context;
    const { game } = session;
    if (action === 'new-game') dealer.order({});
    else if (action === 'restart') game.restart();
    else if (action === 'undo') game.undo();
    else if (action === 'redo') {
      if (this.#allows(game.redoMove!)) game.redo({ source: 'player' });
    } else if (action === 'finish') autoPlay?.finish();
    else void lazyParts.perform(action);
  }
}
