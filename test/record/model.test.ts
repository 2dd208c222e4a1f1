import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { KlondikeGame } from '../../src/core/game.js';
import { readRules } from '../../src/core/rules.js';
import { resultOf } from '../../src/record/statistics.js';
import {
  connect,
  finish,
  memoryStorage,
  open,
  resume,
  settle,
  tableOf,
  useFakeTime,
  VEGAS,
  WON_GAME,
} from './support.js';

const RUNS = 60;
const rules = readRules({ scoring: 'vegas', passes: 'unlimited' });
const time = useFakeTime();

/** Twelve moves from the win, so that random play often wins. */
const LINE = WON_GAME.moves.slice(-12);
const opening = new KlondikeGame({ deal: WON_GAME.deal });
for (const move of WON_GAME.moves.slice(0, -LINE.length)) opening.play(move);

/**
 * The model. What a page or the server knows is a set of facts, each that a game was played to or ended at some
 * move. A read adds the server's facts to the page's, a write replaces the server's, and a page that dies forgets.
 */
function expectedFrom(facts) {
  const games = new Map();
  for (const { id, type, moves, score } of facts) {
    const game = games.get(id) ?? { played: 0, ended: 0, score: 0 };
    games.set(id, game);
    if (type === 'played') game.played = Math.max(game.played, moves);
    else if (moves > game.ended) Object.assign(game, { ended: moves, score });
  }
  const ended = [...games.values()].filter((game) => game.ended);
  const unfinished = [...games].filter(([, game]) => game.played > game.ended);
  return {
    played: ended.length,
    won: ended.filter((game) => game.ended === LINE.length).length,
    bank: ended.reduce((sum, { score }) => sum + score, 0),
    unfinished: Object.fromEntries(unfinished.map(([id, game]) => [id, game.played])),
  };
}

function actualFrom(record) {
  const {
    played = 0,
    won = 0,
    bank = 0,
  } = record.statistics.find((all) => all.rules.passes === 'unlimited') ?? {};
  const unfinished = record.games.filter(({ status }) => status === 'playing');
  return {
    played,
    won,
    bank,
    unfinished: Object.fromEntries(unfinished.map(({ id, saved }) => [id, saved.moveCount])),
  };
}

class Page {
  facts = new Set();

  constructor(world) {
    this.world = world;
    this.link = connect(world.server, 'manual');
    const setItem = (key, text) => {
      const writing = this.link.setItem(key, text);
      const call = this.link.calls.at(-1);
      if (call) call.facts ??= new Set(this.facts);
      return writing;
    };
    this.record = open({ getItem: this.link.getItem, setItem });
  }

  /** The server carries out the page's oldest call; its answer travels separately, so that calls can race. */
  serve() {
    const call = this.link.calls[0];
    if (!call || call.isServed) return;
    Object.assign(call, { isServed: true, answer: call.use() });
    if (call.kind === 'set') this.world.facts = call.facts;
    else call.facts = this.world.facts;
  }

  answer() {
    this.serve();
    const call = this.link.calls.shift();
    for (const fact of call?.facts ?? []) this.facts.add(fact);
    call?.resolve(call.answer);
  }

  fail() {
    this.link.calls.shift()?.fail();
  }

  refresh() {
    this.record.refresh();
  }

  async sync() {
    this.refresh();
    while (this.link.calls.length) {
      this.answer();
      await settle();
    }
  }

  note(type) {
    const { id, game } = this.table;
    this.facts.add({ id, type, moves: game.moveCount, score: game.score });
  }

  play(count) {
    if (!this.table || this.table.game.status === 'won') this.deal();
    const { game } = this.table;
    for (const move of LINE.slice(game.moveCount, game.moveCount + count)) game.play(move);
    this.note(game.status === 'won' ? 'ended' : 'played');
    this.record.batch(() => this.table.play());
    this.table.save();
  }

  deal() {
    if (this.table?.game.status === 'playing') {
      this.note('ended');
      this.record.endGame(resultOf(this.table.id, this.table.game));
    }
    const create = (now) => new KlondikeGame({ position: opening.position, ...rules, now });
    this.table = tableOf(this.record, `game ${this.world.deals++}`, { deal: null, rules }, create);
  }

  resume(index) {
    const games = this.record.games.filter(({ status }) => status === 'playing');
    if (games.length) this.table = resume(this.record, games[index % games.length]);
  }

  /** The page ends wherever it is, and a write that it has sent may still arrive. */
  die(choice) {
    if (choice % 2) this.serve();
    this.record.suspend();
    this.world.pages[this.world.pages.indexOf(this)] = new Page(this.world);
  }

  reload() {
    const before = this.link.calls.length;
    this.record.writeNow();
    if (this.link.calls.length > before) this.link.calls.splice(0, before);
    this.die(1);
  }
}

const ACTIONS =
  'play play play play deal resume resume serve answer answer answer sync sync fail refresh die reload';
const steps = fc.array(
  fc.tuple(fc.nat(2), fc.constantFrom(...ACTIONS.split(' ')), fc.integer({ min: 1, max: 8 })),
  {
    minLength: 20,
    maxLength: 70,
    size: 'max',
  },
);

describe('three devices that play, race, fail, reload and die', () => {
  // With 299 earlier games, the later ones are played while results are being folded into the totals.
  for (const earlier of [0, 299]) {
    it(`end up with what the model has, after ${earlier} earlier games`, async () => {
      const start = open(memoryStorage());
      start.batch(() => finish(start, earlier, { rules: VEGAS }));

      const property = fc.asyncProperty(steps, async (steps) => {
        const world = { server: memoryStorage(start.storage.text), facts: new Set(), deals: 0, pages: [] };
        world.pages.push(new Page(world), new Page(world), new Page(world));
        for (const [device, action, count] of steps) {
          await world.pages[device][action](count);
          await settle();
          // The model has no limit of eight games, which has tests of its own.
          const known = [...world.facts, ...world.pages.flatMap(({ facts }) => [...facts])];
          if (new Set(known.filter(({ type }) => type === 'played').map(({ id }) => id)).size === 8) break;
        }
        // The first round ends the writes in flight, the second heals what they overwrote, and the third reads that.
        for (const page of [...world.pages, ...world.pages, ...world.pages]) await page.sync();
        time.clock.reset();

        const expected = expectedFrom(world.pages.flatMap(({ facts }) => [...facts]));
        const fresh = open(world.server);
        expect(actualFrom(fresh)).to.deep.equal(expected);
        expect(fresh.statistics.reduce((sum, { played }) => sum + played, 0)).to.equal(
          earlier + expected.played,
        );
        for (const { record } of world.pages) {
          expect(record).to.deep.include({
            statistics: fresh.statistics,
            games: fresh.games,
            isFailing: false,
          });
        }
      });
      await fc.assert(property, {
        seed: 1852,
        includeErrorInReport: true,
        numRuns: earlier ? RUNS / 4 : RUNS,
      });
    });
  }
});
