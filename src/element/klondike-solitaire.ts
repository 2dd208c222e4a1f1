import { LitElement, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { buttonStyles } from '../chrome/buttons.styles.js';
import { KlondikeError, quote } from '../core/errors.js';
import type { KlondikeGame } from '../core/game.js';
import { isMove, type Move } from '../core/moves.js';
import type { Rules } from '../core/rules.js';
import type { SavedGame } from '../core/saved-game.js';
import type { Messages } from '../locales/messages.js';
import { canRun } from '../model/availability.js';
import { isAction, settingsOf } from '../model/options.js';
import type {
  AskOptions,
  CardImages,
  Control,
  DailyDeal,
  DealRequest,
  Faces,
  NewGameOptions,
  Options,
} from '../model/options.js';
import type { DailyResults } from '../record/daily-log.js';
import type { CardBack, Difficulty, Felt, Hints, Settings, Speed } from '../record/settings.js';
import type { Statistics } from '../record/statistics.js';
import type { KlondikeStorage } from '../record/storage-sync.js';
import type { Solution } from '../solver/solve-puzzle.js';
import { parseCardImages, parsed, parseFaces, parseFlag, reportInvalid } from '../tags/parsing.js';
import { attributeChange, DEFER_HYDRATION, warnOfMisspeltAttributes } from './hydration.js';
import { styles } from './klondike-solitaire.styles.js';
import { ModelController } from './model-controller.js';
import {
  contentDiffers,
  parseAsHint,
  parseCardBack,
  parseControl,
  parseControls,
  parseDeal,
  parseDifficulty,
  parseFelt,
  parseFunction,
  parseHints,
  parseLocked,
  parseMessages,
  parseNewGameOptions,
  parseRule,
  parseShareUrl,
  parseSpeed,
  parseStorage,
  parseStorageKey,
  parseTimeZone,
} from './properties.js';

/**
 * Klondike solitaire.
 *
 * @tagname klondike-solitaire
 *
 * @attr {string} lang - The language, until the player chooses one. Absent, it is the nearest ancestor's.
 *
 * @fires {CustomEvent<BeforeDealDetail>} klondike-before-deal - The player is about to start another game: `reason`, `options`. `preventDefault()` refuses it.
 * @fires {CustomEvent<DealDetail>} klondike-deal - A game was dealt, restarted, resumed or assigned: `deal`, `rules`, `resumed`, `reason`, `date`.
 * @fires {CustomEvent<StartDetail>} klondike-start - A game's first move was played: `deal`, `rules`, `date`.
 * @fires {CustomEvent<BeforeMoveDetail>} klondike-before-move - The player is about to make or redo a legal move: `move`. `preventDefault()` refuses it.
 * @fires {CustomEvent<MoveDetail>} klondike-move - A move was played or redone: `move`, `cards`, `from`, `to`, `flipped`, `source`, `moveCount`, `score`.
 * @fires {CustomEvent<UndoDetail>} klondike-undo - A move was taken back: `move`, `moveCount`, `score`.
 * @fires {CustomEvent<ScoreDetail>} klondike-score - The score changed, by a move, an undo, a deal or the clock: `score`, `previous`.
 * @fires {CustomEvent<WinDetail>} klondike-win - The game was won: `score`, `breakdown`, `moveCount`, `elapsedMs`, `deal`, `rules`, `aids`, `saved`, `date`.
 * @fires {CustomEvent<EndDetail>} klondike-end - A begun game was won, abandoned or restarted: `outcome`, `deal`, `rules`, `date`, `score`, `moveCount`, `elapsedMs`, `aids`.
 * @fires {CustomEvent<StuckDetail>} klondike-stuck - The player has seen the whole stock, and no line of play makes progress: `moveCount`.
 * @fires {CustomEvent<HintDetail>} klondike-hint - A hint was given: `move` (or `null`), `source`.
 * @fires {CustomEvent<SettingsDetail>} klondike-settings - The player changed a setting: `settings`, `changed`.
 * @fires {CustomEvent<Record<string, never>>} klondike-change - Something that a toolbar shows has changed: `can()`, the score, the moves or the clock's second.
 * @fires {CustomEvent<ErrorDetail>} klondike-error - A value was bad, or storage or loading failed, and play goes on: `code`, `message`.
 *
 * @slot toolbar - The host's own toolbar items.
 * @slot win - The host's message in the win dialog.
 *
 * @cssstate dealing - The requested cards are not on the table yet.
 * @cssstate ready - The cards are dealt, and no move has been made.
 * @cssstate playing - The game is under way.
 * @cssstate won - The game is won.
 * @cssstate paused - `paused` is set, or the player has paused.
 * @cssstate stuck - The game is at a dead end.
 * @cssstate auto-playing - Auto-complete or the solver is playing.
 *
 * @cssprop --klondike-felt - The table: any `background` value.
 * @cssprop --klondike-card-back - The back of a card: any `background` value.
 * @cssprop --klondike-accent - Main buttons, check boxes and charts. Absent, it is green.
 * @cssprop --klondike-text - Text and icons on the felt and the toolbar. Absent, it follows the felt.
 * @cssprop --klondike-font - The font family of all text. Cards use no font.
 * @cssprop --klondike-gap - The space between piles.
 * @cssprop --klondike-duration - The time that a move takes. `0s` is at once; the cascade still runs.
 * @cssprop --klondike-toolbar - The toolbar: any `background` value. Absent, it follows the text.
 * @cssprop --klondike-card-back-border - The margin of the back: a colour, or any `border` value. Absent, it has the face's colour.
 * @cssprop --klondike-card-face - The face of a card. Absent, it is nearly white.
 * @cssprop --klondike-card-border - The edge of a card: a hairline's colour, or any `border` value.
 * @cssprop --klondike-card-shadow - The `box-shadow` of a face-up card.
 * @cssprop --klondike-card-radius - The radius of a card's corners. Absent, it follows the card's size.
 * @cssprop --klondike-red - Hearts and diamonds.
 * @cssprop --klondike-black - Spades and clubs.
 * @cssprop --klondike-diamonds - Diamonds under `four-color`. Absent, they are orange.
 * @cssprop --klondike-clubs - Clubs under `four-color`.
 * @cssprop --klondike-court-gold - The gold of the court figures.
 * @cssprop --klondike-court-blue - The blue of the court figures.
 * @cssprop --klondike-pile - The place of an empty pile: any `background` value. Absent, it follows the text.
 * @cssprop --klondike-pile-mark - The outline and sign of an empty pile. Absent, they follow the text.
 * @cssprop --klondike-selection - The outline of the cards in hand. Absent, it follows your accent, or is blue.
 * @cssprop --klondike-target - The outline of the places where they can go. Absent, it follows the text.
 * @cssprop --klondike-hint - The outline of a hinted or highlighted move. Absent, it is an amber that shows on the felt.
 * @cssprop --klondike-moved - The tint of the card that last moved without a drag. Absent, it follows the selection.
 * @cssprop --klondike-focus - The focus ring on the table and around a dialog. Absent, it follows the text.
 * @cssprop --klondike-panel - The background of dialogs, notices and the menu. Absent, it is white, or dark on a nearly black felt.
 * @cssprop --klondike-panel-text - Their text. Absent, it follows their background.
 * @cssprop --klondike-panel-radius - The radius of their corners.
 * @cssprop --klondike-accent-text - The text of a main button. Absent, it follows the accent.
 * @cssprop --klondike-scrim - What covers the table behind a dialog other than Settings.
 *
 * @csspart toolbar - Both bars.
 * @csspart play,info - The bar with the buttons for play, and the one with the readouts.
 * @csspart readout - The score, the time and the moves.
 * @csspart score,time,moves - One readout.
 * @csspart readout-name,readout-value - The two lines of a readout.
 * @csspart button - Every button.
 * @csspart tool,primary,secondary - A button of the toolbar, a main button, and any other with a text.
 * @csspart new-game,restart,undo,redo,finish,collect,pause,hint,solver,review,daily,calendar,games,share,fullscreen,settings,stats,help - The buttons of one control.
 * @csspart more,menu - The button that opens the menu of a narrow toolbar, and that menu.
 * @csspart close,cancel,resume,copy,play-deal,reset,erase,export,import - The other buttons of dialogs and notices.
 * @csspart previous,next - The arrows that go through the moves of a review or the months of the calendar.
 * @csspart first,play-moves,last - The buttons of a review that go to its start, play it, and go to its end.
 * @csspart copy-game,show-losing,show-better,show-solver,show-mine,try-again,go-back - The other buttons of the review, and the way back to a game.
 * @csspart continue,give-up,confirm - The buttons in the list of games.
 * @csspart shared,send - The text of Share, and the button for the system's share sheet.
 * @csspart day-result,play-day - The result of a won day in the calendar, and the button that plays it again.
 * @csspart game - A game in that list.
 * @csspart date - The date of a daily deal, on the table and in the win.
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
 * @csspart moved - The card that last moved without a drag.
 * @csspart cascade - The canvas of the bouncing cards.
 * @csspart paused - The sign on a paused table, with its button.
 * @csspart notice - A line over the table, such as a verdict.
 * @csspart progress - The bar in the notice of a slow search, and in the list of games.
 * @csspart scrim - What covers the table behind a dialog.
 * @csspart dialog - Every dialog.
 * @csspart win-dialog,confirm-dialog,settings-dialog,stats-dialog,help-dialog,review-dialog,calendar-dialog,games-dialog,share-dialog - One dialog.
 * @csspart dialog-head,dialog-title - The top of a dialog, with its close button, and the title in it.
 * @csspart section,heading - A section of a panel, and its heading.
 * @csspart text,note - A paragraph of a dialog or a notice, and the small print under a notice or a label.
 * @csspart status,error - The text that answers a press, and the one that refuses a deal.
 * @csspart buttons,prompt - A row of buttons, and a status with the button that goes with it.
 * @csspart row,field-label - A field with its label or button, and that label.
 * @csspart field - A check box, a list or a text field.
 * @csspart checkbox,select,text-field - The fields of one kind.
 * @csspart swatches,swatch - The pictures from which a felt or a back is chosen, and one of them.
 * @csspart option - A choice in a list.
 * @csspart results,result,total - The figures of a win or the parts of its score, one of them, and the score.
 * @csspart achievement - Each thing that a win has achieved, such as a best time.
 * @csspart radio - A choice of draw in the question at New game.
 * @csspart figures,figure - The figures of the statistics, and one of them.
 * @csspart term,value - The name and the number of a result or a figure.
 * @csspart chart - The chart of recent games.
 * @csspart bar - A game in that chart.
 * @csspart won,lost - The bars of one outcome. `won` is also a day that was won on its own date.
 * @csspart verdict,timeline,losing-move - What a review has found, its slider, and the mark of the losing move on its graph.
 * @csspart graph,moment - A review's graph of the chance of winning, and each button on it.
 * @csspart marked - The cards of which a review speaks.
 * @csspart month,weekday,day - The calendar's grid, the head of a column, and one day.
 * @csspart won-late,assisted,begun,missed,today,future - The days of one kind.
 * @csspart legend,day-sample - The key to the calendar, and one of its samples.
 * @csspart list,key - A list in the help, and the name of a key in one.
 */
export class KlondikeSolitaire extends LitElement implements Options {
  /** @internal */
  static override styles = [styles, buttonStyles];

  readonly #controller = new ModelController(this);
  readonly #warnings = new Set<string>();

  /** A number, `daily`, a date such as `2026-12-25`, or 52 cards. Absent, the deal is random. */
  @parsed(parseDeal)
  @property({ hasChanged: contentDiffers })
  deal: DealRequest | undefined;

  /** How many cards a draw turns: 1 or 3. */
  @parsed(parseRule('draw', 1))
  @property()
  draw: Rules['draw'] = 1;

  /** How often the stock can be gone through, or `unlimited`. Absent, it is unlimited, or under `vegas` as many as `draw`. */
  @parsed(parseRule('passes'))
  @property()
  passes: Rules['passes'] | undefined;

  /** `classic`, `windows`, `vegas` or `none`. */
  @parsed(parseRule('scoring', 'classic'))
  @property()
  scoring: Rules['scoring'] = 'classic';

  /** How many moves in a row can be undone, or `unlimited`. 0 switches undo off. */
  @parsed(parseRule('undoLimit', 20))
  @property({ attribute: 'undo-limit' })
  undoLimit: Rules['undoLimit'] = 20;

  /** Random deals are proven winnable under the rules in force. */
  @parsed(parseFlag)
  @property()
  winnable = false;

  /** `easy`, `medium` or `hard`: random deals are winnable and of that grade. */
  @parsed(parseDifficulty)
  @property()
  difficulty: Difficulty | undefined;

  /** `winning` hints know the hidden cards. `fair` hints are the coach's, and say why. */
  @parsed(parseHints)
  @property()
  hints: Hints = 'winning';

  /** `slow`, `normal` or `fast`: the pace of moves, of the finish and of the solver's play. It scales `--klondike-duration`. */
  @parsed(parseSpeed)
  @property()
  speed: Speed = 'normal';

  /** Where the daily deal's day begins: an IANA name such as `America/New_York`, or `UTC`. Absent, it is the device's zone. */
  @parsed(parseTimeZone)
  @property({ attribute: 'time-zone' })
  timeZone: string | undefined;

  /** The link that Share adds to its text. `{deal}`, `{draw}`, `{passes}`, `{scoring}`, `{undo-limit}` and `{date}` are filled in. */
  @parsed(parseShareUrl)
  @property({ attribute: 'share-url' })
  shareUrl: string | undefined;

  /** Which settings the player cannot change, by attribute name, such as `draw passes`. */
  @parsed(parseLocked)
  @property()
  locked: string | undefined;

  /** `classic`, or `simple`: a large rank and suit at every size, and no court figures to download. */
  @parsed(parseFaces)
  @property()
  faces: Faces = 'classic';

  /** The host's own faces: a URL with `{card}` in it, such as `/deck/{card}.svg`. The property also takes `(card) => url`. */
  @parsed(parseCardImages)
  @property({ attribute: 'card-images' })
  cardImages: CardImages | undefined;

  /** Keeps the games, settings and statistics under this key, in `storage`. Absent, nothing is stored. */
  @parsed(parseStorageKey)
  @property({ attribute: 'storage-key' })
  storageKey: string | undefined;

  /** Which of `new-game restart undo redo finish collect pause hint solver review daily calendar games share fullscreen settings stats help score time moves` the player has, or `none`. Absent, all. */
  @parsed(parseControls)
  @property()
  controls: string | undefined;

  /** A tap sends a card to its best place. */
  @parsed(parseFlag)
  @property({ attribute: 'tap-to-move' })
  tapToMove = false;

  /** Puts the stock on the other side. */
  @parsed(parseFlag)
  @property({ attribute: 'left-handed' })
  leftHanded = false;

  /** Gives each suit a colour of its own. */
  @parsed(parseFlag)
  @property({ attribute: 'four-color' })
  fourColor = false;

  /** The largest ranks and suits that fit, with stronger contrast and larger text and buttons. */
  @parsed(parseFlag)
  @property({ attribute: 'large-print' })
  largePrint = false;

  /** `green`, `blue`, `red` or `dark`. Absent, it is `--klondike-felt`. `dark` also darkens panels and softens the faces. */
  @parsed(parseFelt)
  @property()
  felt: Felt | undefined;

  /** `blue`, `red`, `green` or `plain`. Absent, it is `--klondike-card-back`. */
  @parsed(parseCardBack)
  @property({ attribute: 'card-back' })
  cardBack: CardBack | undefined;

  /** Plays quiet sound effects. */
  @parsed(parseFlag)
  @property()
  sound = false;

  /** After each of the player's moves, the cards that can never be needed again go home. */
  @parsed(parseFlag)
  @property({ attribute: 'auto-collect' })
  autoCollect = false;

  /** Offers Finish instead of starting auto-complete. */
  @parsed(parseFlag)
  @property({ attribute: 'no-auto-complete' })
  noAutoComplete = false;

  /** Draws no bars. Keys, notices, panels and `run()` still work. */
  @parsed(parseFlag)
  @property({ attribute: 'no-toolbar' })
  noToolbar = false;

  /** Leaves the win to the host. The cascade and the announcement stay. */
  @parsed(parseFlag)
  @property({ attribute: 'no-win-dialog' })
  noWinDialog = false;

  /** Ignores the player, but not the host. It makes no move of its own, and opens no win dialog. */
  @parsed(parseFlag)
  @property()
  readonly = false;

  /** Hides the cards and holds the clock. */
  @parsed(parseFlag)
  @property()
  paused = false;

  /** Searches on the main thread, in slices. */
  @parsed(parseFlag)
  @property({ attribute: 'no-worker' })
  noWorker = false;

  /** Where `storage-key` is kept: any object with `getItem` and `setItem`, which may return promises. Absent, it is `localStorage`. */
  @parsed(parseStorage)
  @property({ attribute: false })
  storage: KlondikeStorage | undefined;

  /** Your own daily deals, for the calendar too: `(date, draw) => deal`, or a promise of one. */
  @parsed(parseFunction('dailyDeal'))
  @property({ attribute: false })
  dailyDeal: DailyDeal | undefined;

  /** Supplies the solver's worker, for a page whose policy refuses one made from a Blob. */
  @parsed(parseFunction('createWorker'))
  @property({ attribute: false })
  createWorker: (() => Worker) | undefined;

  /** Overrides any of the strings. They are always shown as text. */
  @parsed(parseMessages)
  @property({ attribute: false, hasChanged: contentDiffers })
  messages: Partial<Messages> | undefined;

  /** The live game. Read it, call it, or assign your own: the table follows. */
  @property({ attribute: false, noAccessor: true })
  get game(): KlondikeGame {
    return this.#controller.game;
  }

  set game(value: KlondikeGame) {
    this.#assign('game', value);
  }

  /** The saved game. Assign one, as an object or as text, to load it. */
  @property({ attribute: false, noAccessor: true })
  get state(): SavedGame {
    return this.game.toJSON();
  }

  set state(value: SavedGame | string | null | undefined) {
    this.#assign('state', value);
  }

  /** The player's record under each set of rules, the last one played first. */
  get statistics(): Statistics[] {
    return structuredClone([...this.#controller.model.statistics]);
  }

  /** The player's streaks, and the result of each daily deal that was played. */
  get dailyResults(): DailyResults {
    return this.#controller.model.dailyResults;
  }

  /** The settings in force, the player's choices included. */
  get settings(): Settings {
    return { ...settingsOf(this, this.#controller.state.playerSettings) };
  }

  /** Resolves when the requested cards are on the table. */
  get ready(): Promise<void> {
    return this.#controller.ready;
  }

  /** Whether that word of `controls` would do anything now. */
  can(control: Control): boolean {
    const type = parseControl(control);
    return isAction(type) && canRun({ type }, { ...this.#controller.state, options: this });
  }

  /** Does what the built-in button does, with its question, panel or notice, and resolves when that is shown. */
  run(control: Control): Promise<void> {
    const type = parseControl(control);
    if (!isAction(type) || !this.can(type)) return Promise.resolve();
    return this.#controller
      .configured()
      .perform({ type })
      .then(() => this.ready);
  }

  /** Deals a new game, and returns `ready`. Without `deal` or `position` it is a fresh shuffle. With `keep`, the game on the table stays in the list. */
  newGame(options: NewGameOptions = {}): Promise<void> {
    this.#controller.newGame(parseNewGameOptions(options));
    return this.ready;
  }

  /** Begins the same deal again. */
  restart(): void {
    this.#controller.model.restart();
  }

  /** Takes back the last move, and returns whether it could. */
  undo(): boolean {
    return this.game.undo();
  }

  /** Plays the last undone move again, and returns whether there was one. */
  redo(): boolean {
    return this.game.redo();
  }

  /** Gives the cards the keyboard's focus, once they are `ready`. */
  override focus(options?: FocusOptions): void {
    this.shadowRoot?.querySelector<HTMLElement>('klondike-table')?.focus(options);
  }

  /** Marks a move on the table until the position changes. `null` takes the mark away. */
  highlight(move: Move | null): void {
    if (move != null && !isMove(move))
      throw new KlondikeError('illegal-move', `${quote(move)} is not a move.`);
    this.#controller.configured().highlight(structuredClone(move ?? undefined));
  }

  /** Shows and announces the next move of a win, or else the most useful one, or with fair `hints` the coach's. It resolves to that move. */
  async hint(): Promise<Move | null> {
    return (await (await this.#controller.configured().assistant())?.hint('host')) ?? null;
  }

  /** Asks the solver whether the game can be won from here. With `asHint: false` that does not count as a hint. */
  async solve(options: AskOptions = {}): Promise<Solution> {
    const asHint = parseAsHint(options);
    return (
      (await (await this.#controller.configured().assistant())?.solve(asHint)) ?? {
        verdict: 'unknown',
        states: 0,
      }
    );
  }

  /** Undoes moves back to the last winnable position. It resolves to their number, or to `null` if none is in reach. */
  async rewindToWinnable(): Promise<number | null> {
    return (await (await this.#controller.configured().assistant())?.rewindToWinnable()) ?? null;
  }

  /** Resolves when the storage holds everything that the page has, and rejects with a `KlondikeError` if that try fails. */
  flush(): Promise<void> {
    return this.#controller.configured().flush();
  }

  /** Resolves to the player's whole record as text. It works without a key too. */
  exportRecord(): Promise<string> {
    return this.#controller.configured().exportRecord();
  }

  /** Adds a text from `exportRecord()` or from storage to the record, and resolves when that is stored. No game counts twice. */
  async importRecord(text: string): Promise<void> {
    await this.#controller.configured().importRecord(text);
  }

  /** @internal */
  [reportInvalid](error: KlondikeError): void {
    if (!this.#warnings.has(error.message)) console.warn(`<klondike-solitaire>: ${error.message}`);
    this.#warnings.add(error.message);
    this.#controller.reportLater(error);
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    if (this.hasUpdated || !this.hasAttribute(DEFER_HYDRATION)) return super.scheduleUpdate();
    return attributeChange(this, DEFER_HYDRATION).then(() => this.scheduleUpdate());
  }

  protected override willUpdate(): void {
    this.#controller.prepareRender();
  }

  protected override render(): TemplateResult {
    return this.#controller.render();
  }

  protected override firstUpdated(): void {
    warnOfMisspeltAttributes(this);
  }

  /** It also waits for the components and for a daily deal, but not for a search. */
  protected override async getUpdateComplete(): Promise<boolean> {
    do await super.getUpdateComplete();
    while (!(await this.#controller.isComplete()));
    return true;
  }

  /** A setter reports a bad value instead of throwing into a framework's render. */
  #assign(property: 'game' | 'state', value: unknown): void {
    try {
      this.#controller.assign(property, value);
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      this[reportInvalid](error);
    }
  }
}
