import { nameKey } from './names.mjs';

const MOST_ENTRIES = 50;

/** One day's best wins, one for each name: the fewest moves first, and among equals the earliest. */
export class Leaderboard {
  entries = [];

  /** Returns the name's place, or `null` if it has none, and whether an earlier win of that name holds it. */
  add(entry) {
    const key = nameKey(entry.name);
    const earlier = this.entries.find(({ name }) => nameKey(name) === key);
    const best = earlier && earlier.moves <= entry.moves ? earlier : entry;
    if (best === entry) {
      this.entries = [...this.entries.filter((other) => other !== earlier), entry]
        .sort((a, b) => a.moves - b.moves)
        .slice(0, MOST_ENTRIES);
    }
    return { place: this.entries.indexOf(best) + 1 || null, earlierWinStands: best === earlier };
  }
}
