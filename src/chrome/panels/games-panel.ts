import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { repeat } from 'lit/directives/repeat.js';
import { DECK } from '../../core/cards.js';
import { KlondikeGame } from '../../core/game.js';
import { cardsHome } from '../../core/position.js';
import type { Translator } from '../../locales/translator.js';
import { hasControl } from '../../model/options.js';
import { cached, type GameEntry, type SavedFields } from '../../record/record.js';
import { commandButton, plainButton } from '../buttons.js';
import { paragraph } from '../dialog.js';
import { dateText } from '../view-state.js';
import { PanelElement, scrollToMessage } from './panel.js';

interface Summary extends Pick<SavedFields, 'start' | 'rules' | 'moveCount' | 'elapsedMs'> {
  readonly date: string | undefined;
  /** The number of cards on the foundations. */
  readonly home: number;
  /** That it is on the table, or when it last was. */
  readonly when: string;
}

const MINUTE_MS = 60_000;

/** A game whose moves are damaged is still listed, so that it can be given up. */
const cardsHomeIn = cached((saved: SavedFields): number => {
  try {
    return cardsHome(KlondikeGame.fromJSON(saved).position);
  } catch {
    return 0;
  }
});

/** Such as "3 hours ago". A time from a clock that ran ahead is a minute ago. */
function timeAgo(ms: number, { locale, numberingSystem }: Translator): string {
  const format = new Intl.RelativeTimeFormat(new Intl.Locale(locale, { numberingSystem }).toString());
  const minutes = Math.max(1, Math.floor(ms / MINUTE_MS));
  const hours = Math.floor(minutes / 60);
  if (!hours) return format.format(-minutes, 'minute');
  return hours < 24 ? format.format(-hours, 'hour') : format.format(-Math.round(hours / 24), 'day');
}

/** The unfinished games, to go on with one or give it up. */
export class KlondikeGamesPanel extends PanelElement {
  static override styles = [
    PanelElement.styles,
    css`
      .games ol {
        padding: 0;
        list-style: none;
      }

      .games li {
        padding-block: 6px;
      }

      .games li + li {
        border-top: 1px solid #8884;
      }

      .games .field > p {
        flex-basis: 100%;
      }

      .games .line {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 1em;
      }

      .games .progress {
        display: block;
        width: 100%;
        height: 0.4em;
        margin: 0.3em 0;
        border-radius: 0.2em;
        background: #8883;
      }

      .games .progress rect {
        fill: var(--_k-accent-line);
      }

      .games li .buttons {
        flex: 0 1 auto;
        margin-inline-start: auto;
      }
    `,
  ];

  protected readonly name = 'games';

  /** The id of the game that the player is being asked about. */
  @state()
  private givingUp: string | undefined;

  protected renderBody(): TemplateResult {
    const { game, otherGames, translator: t } = this.state;
    const isPlaying = game.status === 'playing';
    if (!isPlaying && !otherGames.length) return paragraph(t.text('noUnfinished'));
    return html`<ol part="list">
      ${isPlaying ? this.#renderCurrent() : nothing}
      ${repeat(
        otherGames,
        ({ id }) => id,
        (other) => this.#renderOther(other),
      )}
    </ol>`;
  }

  #renderCurrent(): TemplateResult {
    const { game, deal, translator: t } = this.state;
    const { rules, moveCount, elapsedMs } = game;
    const summary = {
      start: { deal: game.deal ?? undefined },
      rules,
      moveCount,
      elapsedMs,
      date: deal?.date,
      home: cardsHome(game.position),
      when: t.text('onTable'),
    };
    const close = () => this.commands.run({ type: 'close', target: 'dialog' });
    return html`<li part="game">
      <div class="field" part="row">
        ${this.#describe('current', summary)}
        <div class="buttons" part="buttons" role="group" aria-labelledby="game-current">
          ${commandButton(this, { type: 'new-game', label: 'giveUp' }, 'secondary')}
          ${plainButton('continue', t.text('continue'), close, 'primary')}
        </div>
      </div>
    </li>`;
  }

  /** The first button stays in place when it asks, so that focus does, and a double click on it gives nothing up. */
  #renderOther(game: GameEntry): TemplateResult {
    const { now, options, translator: t } = this.state;
    const { saved, date, at } = game;
    const when = at ? t.text('lastPlayed', { when: timeAgo(now.time - at, t) }) : '';
    const question = t.text(hasControl(options, 'stats') ? 'leaveText' : 'leaveTitle');
    const isAsked = this.givingUp === game.id;
    const toggle = () => {
      this.givingUp = isAsked ? undefined : game.id;
      if (!isAsked) void scrollToMessage(this, '[data-action=confirm]');
    };
    const giveUp = () => {
      this.querySelector('h2')!.focus({ preventScroll: true });
      this.commands.run({ type: 'give-up', game });
    };
    return html`<li part="game">
      <div class="field" part="row">
        ${this.#describe(game.id, { ...saved, date, home: cardsHomeIn(saved), when })}
        <div class="buttons" part="buttons" role="group" aria-labelledby="game-${game.id}">
          ${plainButton(isAsked ? 'cancel' : 'give-up', t.text(isAsked ? 'cancel' : 'giveUp'), toggle)}
          ${plainButton('continue', t.text('continue'), () => this.commands.run({ type: 'go-back', game }))}
        </div>
      </div>
      <div class="prompt" part="prompt">
        <p part="text status" role="status">${isAsked ? question : nothing}</p>
        ${isAsked ? plainButton('confirm', t.text('giveUp'), giveUp) : nothing}
      </div>
    </li>`;
  }

  #describe(id: string, { start: { deal }, rules, moveCount, elapsedMs, date, home, when }: Summary) {
    const t = this.state.translator;
    const number =
      typeof deal === 'number' ? t.text('shareDeal', { number: String(deal) }) : t.text('dealHeading');
    const details = [
      t.text('shareDraw', { draw: rules.draw }),
      `${t.text('moves')} ${t.number(moveCount)}`,
      hasControl(this.state.options, 'time') && this.state.settings.showTime && t.duration(elapsedMs),
    ];
    return html`<p id="game-${id}" part="text">
      <span class="line"><b>${date ? dateText(date, t) : number}</b> <small part="note">${when}</small></span>
      <svg class="progress" part="progress" aria-hidden="true">
        <rect width="${(100 * home) / DECK.length}%" height="100%" />
      </svg>
      <span class="line">
        <small part="note">${t.text('gameProgress', { home })}</small>
        <small part="note">${details.filter(Boolean).join(' · ')}</small>
      </span>
    </p>`;
  }
}
