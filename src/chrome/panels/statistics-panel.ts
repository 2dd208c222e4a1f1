import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators/state.js';
import { DECK } from '../../core/cards.js';
import type { Rules } from '../../core/rules.js';
import { tally } from '../../record/record.js';
import { DIFFICULTIES } from '../../record/settings.js';
import type { Statistics } from '../../record/statistics.js';
import type { Translator } from '../../locales/translator.js';
import { groupRulesOf } from '../../record/summaries.js';
import { plainButton } from '../buttons.js';
import { paragraph } from '../dialog.js';
import { selectField } from './fields.js';
import { figureList, limitText, PanelElement, scrollToMessage, section } from './panel.js';

const describeRules = (
  t: Translator,
  { draw, scoring, passes }: Rules,
  undoLimits: readonly Rules['undoLimit'][],
): string =>
  t.text('ruleSet', {
    draw,
    scoring: t.text(scoring),
    passes: limitText(t, passes),
    undo: undoLimits.map((limit) => limitText(t, limit)).join(' / '),
  });

/** A list has little room, so its options give only the values. */
const nameRules = (t: Translator, { draw, scoring, passes }: Rules): string =>
  [
    t.text('drawCount', { count: draw }),
    t.text(scoring),
    passes === 'unlimited' ? '∞' : t.number(passes),
  ].join(' · ');

const countRows = (t: Translator, played: number, won: number): string[][] => [
  [t.text('played'), t.number(played)],
  [t.text('gamesWon'), t.number(won)],
  [t.text('winRate'), played ? t.percent(won / played) : '–'],
];

/** The counts are left out where they would repeat the total. */
function figures(t: Translator, statistics: Statistics, hasCounts: boolean): TemplateResult {
  const { rules, bestTimeMs, fewestMoves, bestScore } = statistics;
  const record = (value: number | null, format = (number: number) => t.number(number)) =>
    value === null ? '–' : format(value);
  const rows = [
    ...(hasCounts ? countRows(t, statistics.played, statistics.won) : []),
    [t.text('streak'), t.number(statistics.streak)],
    [t.text('bestStreak'), t.number(statistics.bestStreak)],
    [t.text('bestTime'), record(bestTimeMs, (ms) => t.duration(ms))],
    [t.text('fewestMoves'), record(fewestMoves)],
    ...(rules.scoring === 'none' ? [] : [[t.text('bestScore'), record(bestScore)]]),
    ...(rules.scoring === 'vegas' ? [[t.text('bank'), t.number(statistics.bank)]] : []),
  ];
  return figureList(rows);
}

function grades(t: Translator, { grades }: Statistics): TemplateResult | typeof nothing {
  if (!grades) return nothing;
  const rows = DIFFICULTIES.map((grade) => [
    t.text(grade),
    grades[grade] ? t.text('wonOfPlayed', grades[grade]) : '–',
  ]);
  return section(t.text('gradesHeading'), figureList(rows));
}

/** A bar for each recent game. A win differs from a loss in height and fill, not just in colour. */
function chart(t: Translator, { recent }: Statistics): TemplateResult {
  const bars = recent.map(({ won, cardsHome }) => {
    const label = won ? t.text('recentWin') : t.text('recentLoss', { count: cardsHome });
    const outcome = won ? 'won' : 'lost';
    const height = 4 + (96 * cardsHome) / DECK.length;
    return html`<li title=${label}>
      <svg role="img" aria-label=${label}>
        <rect
          class=${outcome}
          part="bar ${outcome}"
          x="10%"
          y="${100 - height}%"
          width="80%"
          height="${height}%"
          rx="2"
        />
      </svg>
    </li>`;
  });
  return section(
    t.text('recentGames'),
    html`<ol class="chart" part="chart">
      ${bars}
    </ol>`,
  );
}

export class KlondikeStatisticsPanel extends PanelElement {
  protected readonly name = 'stats';

  /** The rules whose record the player has picked, as JSON. At first those of the game on the table are shown. */
  @state()
  private pickedRules = '';

  @state()
  private isConfirming = false;

  protected renderBody(): TemplateResult {
    const { game, statistics: all } = this.state;
    const t = this.state.translator;
    const current = JSON.stringify(groupRulesOf(game.rules));
    const values = [...new Set([current, ...all.map(({ rules }) => JSON.stringify(rules))])];
    const chosen = values.includes(this.pickedRules) ? this.pickedRules : current;
    const statistics = all.find(({ rules }) => JSON.stringify(rules) === chosen);
    const undoLimits = [
      ...(chosen === current ? [game.rules.undoLimit] : []),
      ...(statistics?.undoLimits ?? []),
    ];
    const textOf = (value: string) => nameRules(t, JSON.parse(value) as Rules);
    const show = (rules: string) => (this.pickedRules = rules);
    return html`
      ${this.#renderTotal(t)}
      <section class="rule-set" part="section">
        ${values.length > 1 ? selectField('rules', t.text('rulesHeading'), { values, chosen, textOf }, show) : nothing}
        ${paragraph(describeRules(t, JSON.parse(chosen) as Rules, [...new Set(undoLimits)]))}
        ${statistics ? figures(t, statistics, all.length > 1) : paragraph(t.text('noGames'))}
      </section>
      ${statistics ? [grades(t, statistics), chart(t, statistics)] : nothing}
      <klondike-backup-section></klondike-backup-section>
      ${all.length ? this.#renderReset(t) : nothing}
    `;
  }

  #renderTotal(t: Translator): TemplateResult {
    const { game, statistics, otherGames } = this.state;
    const unfinished = otherGames.length + Number(game.status === 'playing');
    const rows = [
      ...countRows(t, tally(statistics), tally(statistics, 'won')),
      [t.text('unfinished'), t.number(unfinished)],
    ];
    return html`<section class="total" part="section">
      <h3 part="heading">${t.text('allRules')}</h3>
      ${figureList(rows)}
    </section>`;
  }

  /** The first button stays in place, so that focus does, and a double click on it erases nothing. */
  #renderReset(t: Translator): TemplateResult {
    const { isConfirming } = this;
    const toggle = () => {
      this.isConfirming = !isConfirming;
      if (!isConfirming) void scrollToMessage(this, '.prompt');
    };
    const erase = () => this.commands.run({ type: 'reset-statistics' });
    return html`<section part="section">
      ${plainButton(isConfirming ? 'cancel' : 'reset', t.text(isConfirming ? 'cancel' : 'reset'), toggle)}
      <div class="prompt" part="prompt">
        <p part="text status" role="status">${isConfirming ? t.text('resetQuestion') : nothing}</p>
        ${isConfirming ? plainButton('erase', t.text('resetConfirm'), erase) : nothing}
      </div>
    </section>`;
  }
}
