import { LitElement, type TemplateResult } from 'lit';
import { KlondikeError, quote } from './core/errors.js';
import type { KlondikeGame } from './core/game.js';
import { isMove, type Move } from './core/moves.js';
import type { Rules } from './core/rules.js';
import type { SavedGame } from './core/saved-game.js';
import { Engine } from './element/engine.js';
import { frame } from './element/frame.js';
import { GivenGames } from './element/given-games.js';
import { defineOptions } from './element/options.js';
import type { Messages } from './locales/messages.js';
import { readOrder, type DealRequest, type NewGameOptions, type Options } from './session/options.js';
import type { Solution } from './solver/solving.js';
import type { Statistics } from './storage/statistics.js';
import { frameStyles } from './element/frame.styles.js';
import { toolbarStyles } from './panels/toolbar.styles.js';
import { tableStyles } from './table/table.styles.js';

/**
 * Klondike solitaire.
 *
 * @tagname klondike-solitaire
 *
 * @attr {string} lang - The language. Absent, it is the nearest ancestor's.
 *
 * @fires {CustomEvent<DealDetail>} klondike-deal - A game was dealt, restarted, resumed or assigned: `deal`, `rules`, `resumed`.
 * @fires {CustomEvent<BeforeMoveDetail>} klondike-before-move - The player is about to make or redo a legal move: `move`. `preventDefault()` refuses it.
 * @fires {CustomEvent<MoveDetail>} klondike-move - A move was played or redone: `move`, `cards`, `from`, `to`, `flipped`, `source`, `moveCount`, `score`.
 * @fires {CustomEvent<UndoDetail>} klondike-undo - A move was taken back: `move`, `moveCount`, `score`.
 * @fires {CustomEvent<ScoreDetail>} klondike-score - The score changed, by a move, an undo, a deal or the clock: `score`, `previous`.
 * @fires {CustomEvent<WinDetail>} klondike-win - The game was won: `score`, `breakdown`, `moveCount`, `elapsedMs`, `deal`, `rules`, `aids`, `saved`.
 * @fires {CustomEvent<StuckDetail>} klondike-stuck - The player has seen the whole stock, and no line of play makes progress: `moveCount`.
 * @fires {CustomEvent<ErrorDetail>} klondike-error - A value was bad, or storage or loading failed, and play goes on: `code`, `message`.
 *
 * @slot toolbar - The host's own toolbar items.
 * @slot win - The host's message in the win dialog.
 *
 * @cssstate dealing - The requested cards are not on the table yet.
 * @cssstate ready - The cards are dealt, and no move has been made.
 * @cssstate playing - The game is under way.
 * @cssstate won - The game is won.
 * @cssstate paused - `paused` is set.
 * @cssstate stuck - The game is at a dead end.
 * @cssstate auto-playing - Auto-complete or the solver is playing.
 *
 * @cssprop [--klondike-felt=green] - The table: any `background` value.
 * @cssprop [--klondike-text=white] - Text and icons on the felt and the toolbar.
 * @cssprop [--klondike-font=system-ui] - The font family of all text. Cards use no font.
 * @cssprop [--klondike-gap=by size] - The space between piles.
 * @cssprop [--klondike-duration=220ms] - The time that a move takes. `0s` is at once; the cascade still runs.
 * @cssprop [--klondike-toolbar=translucent black] - The toolbar: any `background` value.
 * @cssprop [--klondike-card-back=blue lattice] - The back of a card: any `background` value.
 * @cssprop [--klondike-card-back-border=the face] - The margin around the back.
 * @cssprop [--klondike-card-face=off-white] - The face of a card.
 * @cssprop [--klondike-card-border=translucent black] - The hairline around a card.
 * @cssprop [--klondike-card-shadow=soft] - The `box-shadow` of a face-up card.
 * @cssprop [--klondike-card-radius=by size] - The radius of a card's corners.
 * @cssprop [--klondike-red=red] - Hearts and diamonds.
 * @cssprop [--klondike-black=near black] - Spades and clubs.
 * @cssprop [--klondike-diamonds=orange] - Diamonds under `four-color`.
 * @cssprop [--klondike-clubs=dark blue] - Clubs under `four-color`.
 * @cssprop [--klondike-court-gold=gold] - The gold of the court figures.
 * @cssprop [--klondike-court-blue=blue] - The blue of the court figures.
 * @cssprop [--klondike-pile=translucent black] - The place of an empty pile: any `background` value.
 * @cssprop [--klondike-pile-mark=translucent white] - The outline and sign of an empty pile.
 * @cssprop [--klondike-selection=blue] - The outline of the cards in hand.
 * @cssprop [--klondike-target=pale blue] - The outline of the places where they can go.
 * @cssprop [--klondike-hint=amber] - The outline of a hinted or highlighted move.
 * @cssprop [--klondike-focus=white] - The keyboard's focus ring on the table.
 * @cssprop [--klondike-panel=off-white] - The background colour of dialogs and notices.
 * @cssprop [--klondike-panel-text=near black] - Their text.
 * @cssprop [--klondike-panel-radius=14px] - The radius of their corners.
 * @cssprop [--klondike-accent=green] - Their main buttons, check boxes and chart.
 * @cssprop [--klondike-accent-text=white] - The text of a main button.
 * @cssprop [--klondike-scrim=translucent black] - What covers the table behind a dialog.
 *
 * @csspart toolbar - Both bars.
 * @csspart play,info - The bar with the buttons for play, and the one with the readouts.
 * @csspart readout - The score, the time and the moves.
 * @csspart score,time,moves - One readout.
 * @csspart readout-name,readout-value - The two lines of a readout.
 * @csspart button - Every button.
 * @csspart tool,primary,secondary - A button of the toolbar, a main button, and any other with a text.
 * @csspart new-game,restart,undo,redo,finish,hint,solver,daily,settings,stats,help - The buttons of one control.
 * @csspart close,cancel,copy,play-deal,reset,erase - The other buttons of dialogs and notices.
 * @csspart icon,label - A button's icon and its text.
 * @csspart table - The area of the piles.
 * @csspart pile - Every pile.
 * @csspart stock,waste,foundation,column - The piles of one kind.
 * @csspart foundation-C,foundation-D,foundation-H,foundation-S - One foundation.
 * @csspart tableau-0,tableau-1,tableau-2,tableau-3,tableau-4,tableau-5,tableau-6 - One column.
 * @csspart base - The place beneath a pile.
 * @csspart spent - The base of an empty stock with no pass left.
 * @csspart passes - The count of passes left, on the stock.
 * @csspart card - Every card.
 * @csspart face-up,face-down - The cards that lie one way.
 * @csspart red,black,clubs,diamonds,hearts,spades - The face-up cards of one colour or suit.
 * @csspart ace,two,three,four,five,six,seven,eight,nine,ten,jack,queen,king - The face-up cards of one rank.
 * @csspart selected - The cards in hand.
 * @csspart target,over - A card or a base that would take them, and the one that they are dragged over.
 * @csspart hinted - The cards and the destination of a hinted or highlighted move.
 * @csspart cascade - The canvas of the bouncing cards.
 * @csspart paused - The sign on a paused table.
 * @csspart notice - A line over the table, such as a verdict.
 * @csspart scrim - What covers the table behind a dialog.
 * @csspart dialog - Every dialog.
 * @csspart win-dialog,confirm-dialog,settings-dialog,stats-dialog,help-dialog - One dialog.
 * @csspart dialog-title,heading - A dialog's title, and a heading in it.
 * @csspart field - A check box, a list or a text field.
 * @csspart figure - One figure of the statistics.
 * @csspart bar - A game in the chart of recent games.
 * @csspart won,lost - The bars of one outcome.
 * @csspart key - The name of a key in the help.
 */
export class KlondikeSolitaire extends LitElement implements Options {
  /** @internal */
  static override styles = [frameStyles, toolbarStyles, tableStyles];

  /**
   * Listed so that Lit keeps a value that was assigned before the element was upgraded.
   * @internal
   */
  static override properties = {
    game: { attribute: false, noAccessor: true },
    state: { attribute: false, noAccessor: true },
  };

  static {
    defineOptions(
      this,
      (element) => element.#engine,
      (element, error) => element.#refuse(error),
    );
  }

  readonly #engine = new Engine(this);
  readonly #internals = this.attachInternals();
  readonly #warnings = new Set<string>();
  readonly #given = new GivenGames(this.#engine);
  #ready: Promise<void> | undefined;

  /**
   * A number, 52 cards, `daily`, or a date such as `2026-12-25`. Absent, the deal is random.
   * @attr deal
   */
  declare deal: DealRequest | undefined;

  /**
   * How many cards a draw turns.
   * @attr draw
   * @default 1
   */
  declare draw: Rules['draw'];

  /**
   * How often the stock can be gone through. Absent, it is unlimited, or under `vegas` as many as `draw`.
   * @attr passes
   */
  declare passes: Rules['passes'] | undefined;

  /**
   * `classic`, `windows`, `vegas` or `none`.
   * @attr scoring
   * @default 'classic'
   */
  declare scoring: Rules['scoring'];

  /**
   * How many moves in a row can be undone, or `unlimited`. 0 switches undo off.
   * @attr undo-limit
   * @default 20
   */
  declare undoLimit: Rules['undoLimit'];

  /**
   * Random deals are proven winnable under the rules in force.
   * @attr winnable
   * @default false
   */
  declare winnable: boolean;

  /**
   * Keeps the game, settings and statistics in `localStorage` under this key. Absent, nothing is stored.
   * @attr storage-key
   */
  declare storageKey: string | undefined;

  /**
   * Which of `new-game restart undo redo finish hint solver daily settings stats help score time moves` the player has, or `none`. Absent, all.
   * @attr controls
   */
  declare controls: string | undefined;

  /**
   * A tap sends a card to its best place.
   * @attr tap-to-move
   * @default false
   */
  declare tapToMove: boolean;

  /**
   * Mirrors the top row.
   * @attr left-handed
   * @default false
   */
  declare leftHanded: boolean;

  /**
   * Gives each suit a colour of its own.
   * @attr four-color
   * @default false
   */
  declare fourColor: boolean;

  /**
   * Plays quiet sound effects.
   * @attr sound
   * @default false
   */
  declare sound: boolean;

  /**
   * Offers Finish instead of starting auto-complete.
   * @attr no-auto-complete
   * @default false
   */
  declare noAutoComplete: boolean;

  /**
   * Ignores the player, but not the host.
   * @attr readonly
   * @default false
   */
  declare readonly: boolean;

  /**
   * Hides the cards and holds the clock.
   * @attr paused
   * @default false
   */
  declare paused: boolean;

  /**
   * Searches on the main thread, in slices.
   * @attr no-worker
   * @default false
   */
  declare noWorker: boolean;

  /** Supplies the solver's worker, for a page whose policy refuses one made from a Blob. */
  declare createWorker: (() => Worker) | undefined;

  /** Overrides any of the strings. They are always shown as text. */
  declare messages: Partial<Messages> | undefined;

  /** The live game. Read it, call it, or assign your own: the table follows. */
  get game(): KlondikeGame {
    this.#engine.dealer.begin();
    return this.#engine.game;
  }

  set game(value: KlondikeGame) {
    this.#give(() => this.#given.takeGame(value));
  }

  /** The saved game. Assign one, as an object or as text, to load it. */
  get state(): SavedGame {
    return this.game.toJSON();
  }

  set state(value: SavedGame | string | null | undefined) {
    this.#give(() => this.#given.takeState(value));
  }

  /** The player's record under each set of rules, the last one played first. */
  get statistics(): Statistics[] {
    return structuredClone([...this.#engine.memory.store.statistics]);
  }

  /** Resolves when the requested cards are on the table. */
  get ready(): Promise<void> {
    return (this.#ready ??= this.#whenReady());
  }

  /** Deals a new game, and returns `ready`. Without `deal` it is a fresh shuffle. */
  newGame(options: NewGameOptions = {}): Promise<void> {
    const order = readOrder(options);
    this.#given.forgetGame();
    this.#engine.events.batch(() => this.#engine.dealer.order(order));
    return this.ready;
  }

  /** Begins the same deal again. */
  restart(): void {
    this.game.restart();
  }

  /** Takes back the last move, and returns whether it could. */
  undo(): boolean {
    return this.game.undo();
  }

  /** Plays the last undone move again, and returns whether there was one. */
  redo(): boolean {
    return this.game.redo();
  }

  /** Marks a move on the table until the position changes. `null` takes the mark away. */
  highlight(move: Move | null): void {
    if (move != null && !isMove(move))
      throw new KlondikeError('illegal-move', `${quote(move)} is not a move.`);
    const { events, dealer, overlays } = this.#engine;
    events.batch(() => {
      dealer.update();
      overlays.show({ highlight: structuredClone(move ?? undefined) });
    });
  }

  /** Shows and announces the next move of a win, or else the most useful one. It resolves to that move. */
  async hint(): Promise<Move | null> {
    return (await (await this.#assistant())?.hint()) ?? null;
  }

  /** Asks the solver whether the game can be won from here. */
  async solve(): Promise<Solution> {
    return (await (await this.#assistant())?.solve()) ?? { verdict: 'unknown', states: 0 };
  }

  /** Undoes moves back to the last winnable position. It resolves to their number, or to `null` if none is in reach. */
  async rewindToWinnable(): Promise<number | null> {
    return (await (await this.#assistant())?.rewind()) ?? null;
  }

  protected override performUpdate(): void {
    this.#engine.events.defer(() => super.performUpdate());
  }

  protected override willUpdate(): void {
    this.#engine.dealer.update();
    this.#engine.lazyParts.prefetch();
    this.#engine.table?.readDuration();
  }

  protected override render(): TemplateResult {
    return frame(this.#engine);
  }

  protected override updated(): void {
    const { states } = this.#internals;
    const wanted = this.#engine.states;
    for (const state of states) if (!wanted.includes(state)) states.delete(state);
    for (const state of wanted) if (state) states.add(state);
  }

  /** It also waits for the piles, and for whatever the render needs loaded, but for no search. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const engine = this.#engine;
    do {
      await engine.loading;
      await super.getUpdateComplete();
      // A table that has never been in the page does not update until it is.
      if (this.isConnected) await engine.table?.updateComplete;
    } while (engine.loading ?? this.isUpdatePending);
    return true;
  }

  async #whenReady(): Promise<void> {
    const { dealer } = this.#engine;
    do {
      await dealer.done;
      await this.updateComplete;
    } while (dealer.pending || this.isUpdatePending);
    this.#ready = undefined;
  }

  #refuse(error: KlondikeError): void {
    if (!this.#warnings.has(error.message)) console.warn(`<klondike-solitaire>: ${error.message}`);
    this.#warnings.add(error.message);
    // The event waits, so that a listener finds the default in place.
    this.#engine.events.defer(() => this.#engine.events.report(error));
    this.requestUpdate();
  }

  /** A property's setter reports a bad value instead of throwing into a framework's render. */
  #give(give: () => void): void {
    try {
      give();
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      this.#refuse(error);
    }
  }

  /** The solver, for the position that the requested deal has now. If that changes while it loads, none. */
  async #assistant() {
    const engine = this.#engine;
    engine.events.batch(() => engine.dealer.update());
    if (engine.dealer.pending) await engine.dealer.done;
    const { position } = engine.game;
    return (await engine.lazyParts.secondStage.load())?.assistantFor(position);
  }
}
