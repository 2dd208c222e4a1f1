import type { ReactiveElement } from 'lit';
import type { ViewState } from '../chrome/view-state.js';
import { describeAnnouncement } from '../locales/announcement.js';
import { gameNoticeOf } from '../model/state.js';
import type { Report } from '../model/store.js';
import { describeChange, describeNotice } from './announcements.js';

/** Of a burst of moves by a host, only this many are read out. */
const MAX_QUEUED = 4;
/** The live region keeps this many messages. */
const MAX_KEPT = 8;

/**
 * Gathers what happens between two renders into a message, and adds that to the live region. A screen reader
 * queues what is added, but may miss a text that is replaced.
 */
export class Announcer {
  /** The content of the live region, with an element for each message. */
  region: HTMLElement | undefined;
  readonly #host: ReactiveElement;
  #queue: string[] = [];
  /** The state at the last render. */
  #previous: ViewState | undefined;
  /** Whether the next message replaces the earlier ones, as it does once the player has acted again. */
  #isStale = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    for (const type of ['keydown', 'pointerdown'])
      host.addEventListener(type, () => (this.#isStale = true), true);
  }

  /** Adds what differs from the last render, and gives the live region the message. */
  update(state: ViewState): void {
    const { phase, translator: t } = state;
    const previous = this.#previous ?? { ...state, notice: undefined, saveWarning: undefined };
    const notice = gameNoticeOf(state);
    if (phase === 'auto-complete' && previous.phase !== phase) this.#queue.push(t.text('finishing'));
    if (notice && notice !== gameNoticeOf(previous) && notice.progress === undefined)
      this.#queue.push(describeNotice(notice, state).join(' '));
    if (state.isPausedByPlayer !== previous.isPausedByPlayer && state.deal === previous.deal) {
      this.#queue.push(t.text(state.isPausedByPlayer ? 'paused' : 'resumed'));
    }
    if (state.saveWarning && !previous.saveWarning) this.#queue.push(t.text('notSaved'));
    this.#previous = state;

    const text = this.#queue.splice(0).slice(-MAX_QUEUED).join(' ');
    if (text) this.#add(text);
  }

  /** The first deal is part of the page's loading, and auto-complete is announced once and not card by card. */
  onReport(report: Report, state: ViewState): void {
    if (report.type === 'announce') {
      const { announcement: what } = report;
      return this.#say(typeof what === 'string' ? what : describeAnnouncement(what, state.translator));
    }
    if (report.type === 'deal' || report.type === 'assisted') this.#clear();
    if (report.type === 'assisted' || report.type === 'unseen' || !this.#previous?.deal) return;
    const isAutoComplete =
      report.type === 'move' && report.source === 'auto' && state.phase === 'auto-complete';
    if (!isAutoComplete || state.game.status === 'won') this.#say(describeChange(report, state).join(' '));
  }

  #say(text: string): void {
    this.#queue.push(text);
    this.#host.requestUpdate();
  }

  /** Drops what has not been read out yet. */
  #clear(): void {
    this.#queue = [];
    this.#isStale = true;
  }

  #add(text: string): void {
    const messages = (this.region ??= document.createElement('div'));
    // Orca drops a message that equals the last one, so a repeat ends in another kind of space.
    const space = messages.lastChild?.textContent === `${text} ` ? '\u00a0' : ' ';
    if (this.#isStale) messages.replaceChildren();
    this.#isStale = false;
    messages.append(Object.assign(document.createElement('p'), { textContent: text + space }));
    if (messages.childElementCount > MAX_KEPT) messages.firstChild!.remove();
  }
}
