import { dailyDeal } from 'klondike-solitaire-element/daily';
import { Leaderboard } from './leaderboard.mjs';
import { readName } from './names.mjs';
import { Refusal } from './refusal.mjs';
import { replayWin } from './replay.mjs';

const RULES = { draw: 1, passes: 'unlimited', scoring: 'classic', undoLimit: 20 };

/** A game begun before midnight may end after it, so a day's challenge stays open this much longer. */
const GRACE_MS = 60 * 60 * 1000;

const dateAt = (time) => new Date(time).toISOString().slice(0, 10);
const termsOf = (date) => ({ date, deal: dailyDeal(date, RULES.draw), rules: RULES });

/** The daily challenge, by the date in UTC. Its leaderboards are in memory, and last while their day is open. */
export class Challenge {
  #now;
  #leaderboards = new Map();

  constructor(now) {
    this.#now = now;
  }

  today() {
    const date = dateAt(this.#now());
    return { ...termsOf(date), leaderboard: this.#leaderboards.get(date)?.entries ?? [] };
  }

  /** Lists a win, given as `{ date, name, saved }`, under the day that it was dealt for. */
  submit(claim) {
    const { date, name, saved } = claim ?? {};
    if (typeof date !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(date) || saved == null)
      throw new Refusal(400, 'bad-request', 'A win is sent as { date: "YYYY-MM-DD", name, saved }.');
    const now = this.#now();
    const openDates = [dateAt(now), dateAt(now - GRACE_MS)];
    if (!openDates.includes(date)) {
      const message = `The challenge of ${date} is not open. Load the page again for that of ${openDates[0]}.`;
      throw new Refusal(422, 'wrong-day', message);
    }
    const entry = { name: readName(name), ...replayWin(saved, termsOf(date)) };

    this.#leaderboards = new Map(
      openDates.map((open) => [open, this.#leaderboards.get(open) ?? new Leaderboard()]),
    );
    const leaderboard = this.#leaderboards.get(date);
    return { date, entry, ...leaderboard.add(entry), leaderboard: leaderboard.entries };
  }
}
