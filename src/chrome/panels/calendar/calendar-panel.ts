import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { FIRST_DAILY_DATE, LAST_DAILY_DATE } from '../../../core/deals.js';
import { hasModifier } from '../../../board/input/keys.js';
import { firstWeekdayOf } from '../../../locales/week.js';
import { nextMidnight } from '../../../model/days.js';
import { calendarRulesOf, hasControl } from '../../../model/options.js';
import { dailyResultsOf, dateAt, daysIn, type Day } from '../../../record/daily-log.js';
import { rulesOf } from '../../../record/settings.js';
import { commandButton, plainButton } from '../../buttons.js';
import { paragraph } from '../../dialog.js';
import { stepButton } from '../../stepper.js';
import { figureList, PanelElement } from '../panel.js';
import { resultOf, winOfDay, type SharedWin } from '../share.js';
import { calendarStyles } from './calendar.styles.js';
import { addMonths, dateAfterKey, lastDayOf, monthOf, weeksAround } from './month.js';

/** How a day can stand, as the name of its part, with the message that says so. */
const STANDINGS = {
  won: 'dayWon',
  'won-late': 'dayWonLate',
  begun: 'dayBegun',
  missed: 'dayMissed',
  assisted: 'dayAssisted',
} as const;

type Standing = keyof typeof STANDINGS;

function standingsOf(date: string, day: Day | undefined, today: string): Standing[] {
  if (!day) return date < today ? ['missed'] : [];
  if (!day.result.won) return ['begun'];
  return [day.isOnTime ? 'won' : 'won-late', ...(day.isAssisted ? (['assisted'] as const) : [])];
}

/** The cursor stays between the first daily deal and the end of the present month. */
const clamp = (date: string, today: string): string =>
  [FIRST_DAILY_DATE, [date, lastDayOf(today), LAST_DAILY_DATE].sort()[0]!].sort()[1]!;

/**
 * A month of daily deals, as an ARIA date grid. It is in an `application`, or NVDA would keep the arrow keys.
 * Orca does not name the dialog from in there, so the grid's name has the title.
 */
export class KlondikeCalendarPanel extends PanelElement {
  static override styles = [PanelElement.styles, calendarStyles];

  protected readonly name = 'calendar';

  /** The day that is the grid's tab stop. Its month is shown. */
  @state()
  private cursor = '';

  /** The win for which the player has pressed Share. */
  @state()
  private shared: SharedWin | undefined;

  get #today(): string {
    return dateAt(this.state.now);
  }

  protected override willUpdate(): void {
    this.cursor ||= clamp(this.#today, this.#today);
  }

  protected renderBody(): TemplateResult {
    const { dailyLog, otherGames, now, options, translator: t } = this.state;
    const { streak, bestStreak } = dailyResultsOf(dailyLog, now);
    const days = daysIn(dailyLog);
    const time = t.date(new Date(nextMidnight(now.time, options.timeZone)), {
      timeStyle: 'short',
      timeZone: undefined,
    });
    // A daily deal comes last, as its own day leads to it.
    const left = otherGames.find(({ date }) => !date) ?? otherGames[0];
    return html`
      ${left ? commandButton(this, { type: 'go-back', game: left }, 'secondary') : nothing}
      <div role="application" aria-labelledby="month">
        ${this.#renderMonth(new Map(days.map((day) => [day.result.date, day])))}
      </div>
      ${this.#rules().passes === 'unlimited' ? nothing : paragraph(t.text('mayNotWin'))}
      <ul class="legend" part="legend" aria-hidden="true">
        ${Object.entries(STANDINGS).map(
          ([standing, key]) =>
            html`<li><i class="day ${standing}" part="day-sample ${standing}"></i>${t.text(key)}</li>`,
        )}
      </ul>
      ${figureList([
        [t.text('streak'), t.number(streak)],
        [t.text('bestStreak'), t.number(bestStreak)],
      ])}
      ${this.#renderWin(days.filter(({ result }) => result.won))}
      <p class="note" part="note">${t.text('dayChanges', { time })}</p>
      ${options.storageKey ? nothing : html`<p class="note" part="note">${t.text('notKept')}</p>`}
    `;
  }

  #renderMonth(days: ReadonlyMap<string, Day>): TemplateResult {
    const { cursor } = this;
    const t = this.state.translator;
    const weeks = weeksAround(cursor, firstWeekdayOf(t.requestedLocale));
    const turn = (months: number) => {
      const date = clamp(addMonths(cursor, months), this.#today);
      return monthOf(date) === monthOf(cursor) ? undefined : () => (this.cursor = date);
    };
    const weekday = (date: string, length: 'long' | 'narrow') => t.date(new Date(date), { weekday: length });
    return html`<div class="stepper" part="row">
        ${stepButton('previous', t.text('previousMonth'), turn(-1))}
        <h3 id="month" part="heading" aria-live="polite">
          ${t.date(new Date(cursor), { month: 'long', year: 'numeric' })}
        </h3>
        ${stepButton('next', t.text('nextMonth'), turn(1))}
      </div>
      <table role="grid" part="month" aria-labelledby="calendar-title month" @keydown=${this.#onKeyDown}>
        <tr>
          ${weeks[0]!.map(
            (date) =>
              html`<th scope="col" part="weekday" abbr=${weekday(date, 'long')}>
                ${weekday(date, 'narrow')}
              </th>`,
          )}
        </tr>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map((date) => this.#renderDay(date, days.get(date)))}
            </tr>`,
        )}
      </table>`;
  }

  /** A day is a button in its cell, because Orca reads out a whole row when a cell gets the focus. */
  #renderDay(date: string, day: Day | undefined): TemplateResult {
    const t = this.state.translator;
    const today = this.#today;
    const isShown = monthOf(date) === monthOf(this.cursor);
    const isCursor = date === this.cursor;
    const standings = standingsOf(date, day, today);
    const kinds = [
      'day',
      ...standings,
      ...(date === today ? ['today'] : date > today ? ['future'] : []),
    ].join(' ');
    const label = [
      t.date(new Date(date), { dateStyle: 'full' }),
      ...standings.map((each) => t.text(STANDINGS[each])),
    ];
    return html`<td>
      <button
        class=${kinds}
        part=${kinds}
        data-date=${isShown ? date : nothing}
        tabindex=${isCursor ? 0 : -1}
        ?hidden=${!isShown}
        ?data-autofocus=${isCursor}
        aria-label=${label.join(', ')}
        aria-current=${date === today ? 'date' : nothing}
        aria-disabled=${date > today && !day?.result.won ? 'true' : nothing}
        @focus=${() => (this.cursor = date)}
        @click=${() => (day?.result.won ? this.#showWin(date) : this.commands.run({ type: 'open-day', date }))}
      >
        ${t.number(Number(date.slice(8)))}
      </button>
    </td>`;
  }

  /** The result of the day with the cursor if that was won, and otherwise of the last one that was. */
  #renderWin(wins: readonly Day[]): unknown {
    const { options, translator: t } = this.state;
    const day = wins.find(({ result }) => result.date === this.cursor) ?? wins.at(-1);
    if (!day) return nothing;
    const { date, draw } = day.result;
    const win = winOfDay(day, this.#rules(draw));
    const play = { type: 'open-day', date } as const;
    const mayShare = hasControl(options, 'share');
    const isShared = mayShare && this.shared?.date === date;
    return html`<div class="field" part="row">
        <p class="result" part="text day-result" tabindex="-1">
          <b>${t.text('dailyOf', { date: new Date(date) })}</b>
          ${isShared ? nothing : resultOf(win, t).map((line) => html`<br />${line}`)}
        </p>
        ${this.commands.can(play) ? plainButton('play-day', t.text('play'), () => this.commands.run(play)) : nothing}
        ${mayShare && !isShared ? plainButton('share', t.text('share'), () => void this.#share(win, date)) : nothing}
      </div>
      ${isShared ? html`<klondike-share-text .win=${this.shared}></klondike-share-text>` : nothing}`;
  }

  async #showWin(date: string): Promise<void> {
    this.cursor = date;
    await this.updateComplete;
    this.querySelector<HTMLElement>('.result')?.focus();
  }

  #rules(draw = this.state.settings.draw) {
    return rulesOf({ ...this.state.settings, draw, ...calendarRulesOf(this.state.options) });
  }

  /** The text takes the place of the Share button, so the focus moves to Copy. */
  async #share(win: SharedWin, date: string): Promise<void> {
    this.shared = { ...win, deal: (await this.commands.dailyDeal(date, win.rules.draw)) ?? null };
    await this.updateComplete;
    const text = this.querySelector<ReactiveElement>('klondike-share-text');
    await text?.updateComplete;
    text?.querySelector('button')?.focus();
  }

  async #onKeyDown(event: KeyboardEvent): Promise<void> {
    if (hasModifier(event)) return;
    const { requestedLocale, direction } = this.state.translator;
    const date = dateAfterKey(event, this.cursor, {
      firstWeekday: firstWeekdayOf(requestedLocale),
      direction,
    });
    if (!date) return;
    event.preventDefault();
    this.cursor = clamp(date, this.#today);
    await this.updateComplete;
    this.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }
}
