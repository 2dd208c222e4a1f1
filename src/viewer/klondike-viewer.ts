import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { keepFromCarousel } from '../board/input/pointer.js';
import type { Intent } from '../board/view.js';
import { buttonStyles } from '../chrome/buttons.styles.js';
import { Stepper } from '../chrome/stepper.js';
import { stepperStyles } from '../chrome/stepper.styles.js';
import { KlondikeError } from '../core/errors.js';
import type { Move } from '../core/moves.js';
import { Loader } from '../loading/loader.js';
import { replayEnglish, viewerEnglish } from '../locales/en-replay.js';
import { LANGUAGES } from '../locales/languages.js';
import type { ErrorDetail } from '../model/events.js';
import type { CardImages, Faces } from '../model/options.js';
import { readGame, type WrittenGame } from '../notation/read.js';
import { CardArtController } from '../tags/card-art-controller.js';
import { colorStyles } from '../tags/colors.styles.js';
import { LocalizeController } from '../tags/localize-controller.js';
import { parseCardImages, parsed, parseFaces, parseFlag, reportInvalid } from '../tags/parsing.js';
import { ContentController } from './content-controller.js';
import type { KlondikeViewerEventMap } from './events.js';
import { styles } from './klondike-viewer.styles.js';
import { parseStep, parseText } from './properties.js';
import { Reading } from './reading.js';
import { renderReading } from './render-reading.js';

const IMPORTERS = {
  courts: () => import('../generated/courts.js'),
  gestures: () => import('../board/input/gesture-controller.js'),
  ...LANGUAGES,
};

/**
 * A diagram, a replay or a puzzle, from the text of a game inside it.
 *
 * @tagname klondike-viewer
 *
 * @attr {string} lang - The language. Absent, it is the nearest ancestor's.
 *
 * @fires {CustomEvent<StepDetail>} klondike-step - The reader, or playing, went to another step: `step`, and the `move` that led there or `null`.
 * @fires {CustomEvent<SolvedDetail>} klondike-solved - A puzzle's last move was played: `mistakes`, and how many moves were `shown`.
 * @fires {CustomEvent<ErrorDetail>} klondike-error - The text or a value was bad, or loading failed: `code`, `message`.
 *
 * @csspart toolbar - All that is under the cards.
 * @csspart row - The buttons and the slider of a replay.
 * @csspart button - Every button.
 * @csspart first,previous,play-moves,next,last,show,try-again - One button.
 * @csspart icon - A button's icon.
 * @csspart field,timeline - The slider.
 * @csspart caption - The move in words and its comment.
 * @csspart text - Every paragraph.
 * @csspart status,comment,prompt,error - The move, its comment, a puzzle's prompt, and an error.
 */
export class KlondikeViewer extends LitElement {
  /** @internal */
  static override styles = [colorStyles, buttonStyles, stepperStyles, styles];

  readonly #onError = ({ code, message }: ErrorDetail) => this.#fire('klondike-error', { code, message });
  readonly #modules = new Loader(IMPORTERS, { onError: this.#onError });
  readonly #localize = new LocalizeController(this, this.#modules, { ...replayEnglish, ...viewerEnglish });
  readonly #art = new CardArtController(this, this.#modules, (error) => this[reportInvalid](error));
  readonly #content = new ContentController(this);
  readonly #stepper = new Stepper(this, () => {
    const reading = this.#reading!;
    const goTo = (step: number) => this.#stepped(Object.assign(reading, { step }));
    return { step: reading.step, last: reading.last, comment: reading.current.comment, goTo };
  });
  /** The text that was last read, and what came of it. */
  #source: { readonly text: string; readonly game?: WrittenGame; readonly error?: KlondikeError } = {
    text: '',
  };
  #reading: Reading | undefined;
  /** The `step` that the host last gave. */
  #start: number | 'last' = 0;
  #reportedError: KlondikeError | undefined;
  #mayWarnOfNoText = true;
  /** Only a puzzle's cards can be moved, so a replay does not load the code for that. */
  #gestures: Promise<void> | undefined;

  /** The game, in place of the text inside the tag. */
  @parsed(parseText)
  @property()
  text: string | undefined;

  /** The reader has to play the moves from `step` on. */
  @parsed(parseFlag)
  @property()
  puzzle = false;

  /** Gives each suit a colour of its own. */
  @parsed(parseFlag)
  @property({ attribute: 'four-color' })
  fourColor = false;

  /** The largest ranks and suits that fit, with larger text. */
  @parsed(parseFlag)
  @property({ attribute: 'large-print' })
  largePrint = false;

  /** `classic`, or `simple`: a large rank and suit, and no court figures to download. */
  @parsed(parseFaces)
  @property()
  faces: Faces = 'classic';

  /** The host's own faces: a URL with `{card}` in it, such as `/deck/{card}.svg`. The property also takes `(card) => url`. */
  @parsed(parseCardImages)
  @property({ attribute: 'card-images' })
  cardImages: CardImages | undefined;

  /** How many moves are shown as played: a number or `last`. The property follows the reader. Setting it restarts a puzzle. */
  @property({ noAccessor: true })
  get step(): number {
    this.#read();
    return this.#reading?.step ?? (this.#start === 'last' ? 0 : this.#start);
  }

  set step(value: number | `${number}` | 'last' | null | undefined) {
    const start = parseStep(value);
    if (start instanceof KlondikeError) this[reportInvalid](start);
    this.#start = start instanceof KlondikeError ? 0 : start;
    this.#restart();
    this.requestUpdate();
  }

  /** @internal */
  [reportInvalid](error: ErrorDetail): void {
    // The event waits, so that a listener never runs inside a framework's render.
    void this.updateComplete.then(() => this.#onError(error));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('puzzle')) this.#restart();
    if (this.puzzle) this.#gestures ??= this.#loadGestures();
    this.#read();
    // The ranks of a host's images cannot be made larger.
    this.#art.setSource(this.largePrint ? undefined : this.cardImages);
  }

  protected override render(): TemplateResult {
    const { translator: t } = this.#localize;
    const [reading, error] = [this.#reading, this.#error];
    const { courts, cardImages, loadCourts } = this.#art;
    const { fourColor, largePrint, faces } = this;
    const content =
      reading &&
      renderReading(reading, {
        look: { translator: t, courts, cardImages, largePrint, simpleFaces: faces === 'simple' },
        stepper: this.#stepper,
        onIntent: (intent) => this.#onIntent(reading, intent),
        onShow: () => this.#answer(reading),
        onRetry: () => this.#retry(),
        onCourtsNeeded: loadCourts,
      });
    const classes = `frame${fourColor ? ' four-color' : ''}${largePrint ? ' large-print' : ''}`;
    return html`<div class=${classes} lang=${t.locale} dir=${t.direction}>
      ${error ? html`<p class="error" part="text error" lang="en" dir="ltr">${error.message}</p>` : content}
    </div>`;
  }

  /** "Show me" and "Try again" go when they have done their work. Their focus passes to the replay, or to the cards. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot!.activeElement?.matches('button');
    super.update(changed);
    if (!hadFocus || this.shadowRoot!.activeElement) return;
    const heir = this.#reading?.isAsking ? 'klondike-table' : '[data-action=last]';
    this.renderRoot.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    keepFromCarousel(this.renderRoot, (target) => target.localName === 'input');
  }

  protected override updated(): void {
    const error = this.#error;
    if (error && error !== this.#reportedError) this[reportInvalid]((this.#reportedError = error));
    // Until the page has loaded, its scripts may still give the text.
    if (!this.#mayWarnOfNoText || document.readyState !== 'complete') return;
    this.#mayWarnOfNoText = false;
    if (!this.#source.text)
      console.warn('<klondike-viewer> is empty. If a paragraph has closed it, put it in a <div>.', this);
  }

  /** It also waits for the cards, and until a puzzle's can be moved. */
  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    await this.renderRoot.querySelector<LitElement>('klondike-table')?.updateComplete;
    await this.#gestures;
    return isDone;
  }

  /** After a failure, the next update tries again. */
  async #loadGestures(): Promise<void> {
    const module = await this.#modules.load('gestures');
    if (module) new module.GestureController(this);
    else this.#gestures = undefined;
  }

  /** Half a text is no fault of its author's. */
  get #error(): KlondikeError | undefined {
    return this.text === undefined && this.#content.isPartial ? undefined : this.#source.error;
  }

  /** Reads the text again if it has changed. */
  #read(): void {
    const text = this.text ?? this.#content.text;
    if (text !== this.#source.text) {
      this.#restart();
      try {
        this.#source = text ? { text, game: readGame(text) } : { text };
      } catch (error) {
        if (!(error instanceof KlondikeError)) throw error;
        this.#source = { text, error };
      }
    }
    const { game } = this.#source;
    this.#reading ??= game && new Reading(game, this.#start, this.puzzle);
  }

  #restart(): void {
    this.#stepper.stop();
    this.#reading = undefined;
  }

  #retry(): void {
    this.#restart();
    this.#read();
    this.#stepped(this.#reading!);
  }

  #onIntent(reading: Reading, intent: Intent): boolean {
    if (intent.type === 'move') return this.#answer(reading, intent.move);
    if (intent.type !== 'announce') return false;
    reading.announcement = { text: intent.announcement };
    this.requestUpdate();
    return true;
  }

  /** Takes the reader's move in a puzzle, or with none plays the right one. */
  #answer(reading: Reading, move?: Move): boolean {
    if (!reading.isAsking) return false;
    const isRight = reading.answer(move);
    this.requestUpdate();
    if (isRight) this.#stepped(reading);
    const { isAsking, mistakes, shown } = reading;
    if (!isAsking) this.#fire('klondike-solved', { mistakes, shown });
    return isRight;
  }

  #stepped({ step, current }: Reading): void {
    this.requestUpdate();
    this.#fire('klondike-step', { step, move: current.effect?.move ?? null });
  }

  #fire<Type extends keyof KlondikeViewerEventMap>(
    type: Type,
    detail: KlondikeViewerEventMap[Type]['detail'],
  ): void {
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    this.dispatchEvent(event);
  }
}
