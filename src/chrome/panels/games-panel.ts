import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { repeat } from 'lit/directives/repeat.js';
import { hasControl } from '../../model/options.js';
import type { StoredGame } from '../../record/record.js';
import { commandButton, plainButton } from '../buttons.js';
import { paragraph } from '../dialog.js';
import { dateText } from '../view-state.js';
import { PanelElement, scrollToMessage } from './panel.js';

type Summary = Pick<StoredGame['saved'], 'start' | 'rules' | 'moveCount' | 'elapsedMs'>;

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

      .games li .buttons {
        flex: 1 0 auto;
        margin: 0;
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
    const close = () => this.commands.run({ type: 'close', target: 'dialog' });
    return html`<li part="game">
      <div class="field" part="row">
        ${this.#describe('current', { start: { deal: game.deal ?? undefined }, rules, moveCount, elapsedMs }, deal?.date)}
        <div class="buttons" part="buttons" role="group" aria-labelledby="game-current">
          ${commandButton(this, { type: 'new-game', label: 'giveUp' }, 'secondary')}
          ${plainButton('continue', t.text('continue'), close, 'primary')}
        </div>
      </div>
    </li>`;
  }

  /** The first button stays in place when it asks, so that focus does, and a double click on it gives nothing up. */
  #renderOther(game: StoredGame): TemplateResult {
    const t = this.state.translator;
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
        ${this.#describe(game.id, game.saved, game.date)}
        <div class="buttons" part="buttons" role="group" aria-labelledby="game-${game.id}">
          ${plainButton(isAsked ? 'cancel' : 'give-up', t.text(isAsked ? 'cancel' : 'giveUp'), toggle)}
          ${plainButton('continue', t.text('continue'), () => this.commands.run({ type: 'go-back', game }))}
        </div>
      </div>
      <div class="prompt" part="prompt">
        <p part="text status" role="status">${isAsked ? t.text('leaveText') : nothing}</p>
        ${isAsked ? plainButton('confirm', t.text('giveUp'), giveUp) : nothing}
      </div>
    </li>`;
  }

  #describe(id: string, { start: { deal }, rules, moveCount, elapsedMs }: Summary, date: string | undefined) {
    const t = this.state.translator;
    const number =
      typeof deal === 'number' ? t.text('shareDeal', { number: String(deal) }) : t.text('dealHeading');
    const details = [
      id === 'current' && t.text('onTable'),
      t.text('shareDraw', { draw: rules.draw }),
      `${t.text('moves')} ${t.number(moveCount)}`,
      hasControl(this.state.options, 'time') && this.state.settings.showTime && t.duration(elapsedMs),
    ];
    return html`<p id="game-${id}" part="text">
      <b>${date ? dateText(date, t) : number}</b>
      <small part="note">${details.filter(Boolean).join(' · ')}</small>
    </p>`;
  }
}
