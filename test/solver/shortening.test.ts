import { expect } from '@open-wc/testing';
import { KlondikeGame, type Move, type MoveDetail } from '../../src/core/index.js';
import { valueOf } from '../../src/core/cards.js';
import { solve } from '../../src/solver/index.js';
import { LineSimulator } from '../../src/solver/line-simulator.js';
import { LineTree } from '../../src/solver/line-tree.js';
import { puzzleOf, type Puzzle } from '../../src/solver/puzzle.js';
import { Search } from '../../src/solver/search.js';
import { fetchData } from '../support/data.js';
import { scaled } from '../support/long.js';
import { seeds } from './cross-checks.js';
import { isCleared } from './exhaustive.js';
import { plainOf, successors } from './plain-rules.js';
import { finish, gameOf, replay } from './playing.js';
import { smallPuzzle } from './positions.js';

function wins(game: KlondikeGame, moves: readonly Move[]): boolean {
  for (const move of moves) {
    if (!game.isLegal(move)) return false;
    game.play(move);
  }
  return game.status === 'won';
}

const isColumn = (pile: string) => pile.startsWith('tableau');

/** Whether a card in play could go home, and is at most two ranks above every foundation. */
function hasSafeCard({ position: { foundations, tableau, waste }, rules }: KlondikeGame): boolean {
  const lowest = Math.min(...Object.values(foundations).map(({ length }) => length));
  // In draw 3, taking a card from the waste changes which others the next pass shows.
  const tops = [...tableau.map(({ up }) => up.at(-1)), rules.draw === 1 && waste.at(-1)];
  return tops.some(
    (card) => card && valueOf(card) === foundations[card[1]].length + 1 && valueOf(card) <= lowest + 2,
  );
}

/** The first sign of pointless play in a win, if there is one. */
function findShuffling(deal: () => KlondikeGame, moves: readonly Move[]): string | undefined {
  const game = deal();
  const met = new Set([plainOf(puzzleOf(game))]);
  let played!: MoveDetail;
  game.subscribe((change) => change.type === 'move' && (played = change));
  for (const [at, move] of moves.entries()) {
    if (move === 'draw' && hasSafeCard(game)) return `move ${at} leaves a safe card behind`;
    game.play(move);
    if (met.size === met.add(plainOf(puzzleOf(game))).size) return `move ${at} repeats a position`;
    if (move === 'draw' || move.to === 'foundation') continue;
    const next = moves[at + 1];
    if (!played.flipped && next !== 'draw' && next.card === move.card) return `move ${at} is a detour`;
    if (wins(deal(), moves.toSpliced(at, 1))) return `move ${at} is needless`;
    if (!isColumn(played.from) || played.flipped) continue;
    const uncovered = game.position.tableau[Number(played.from.at(-1))].up.at(-1);
    if (uncovered && (next === 'draw' || next.card !== uncovered))
      return `move ${at} uncovers a card for nothing`;
  }
  return undefined;
}

/** The fewest moves that win, by trying every legal move breadth first. */
function fewestMoves(puzzle: Puzzle): number {
  const distances = new Map([[plainOf(puzzle), 0]]);
  for (const [plain, distance] of distances) {
    if (isCleared(plain)) return distance;
    for (const next of successors(plain)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return Infinity;
}

const rowsOf = async (name: string) =>
  (await (await fetchData(name)).text())
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split('\t'));
const [deals, shortestWins] = await Promise.all(['deals.tsv', 'shortest-wins.tsv'].map(rowsOf));

describe('shortened wins', () => {
  for (const [column, draw] of [
    [1, 1],
    [2, 3],
  ] as const) {
    it(`are within three moves of the proven shortest on average, in draw ${draw}`, () => {
      const rows = shortestWins.filter((row) => row[column]).slice(0, scaled(50));
      const extra = rows.map((row) => {
        const game = new KlondikeGame({ deal: deals[row[0] - 1][0], draw });
        const { moves } = solve(game);
        expect(replay(game, moves).status).to.equal('won');
        // The proven figures leave out the turning over of the waste.
        return moves.length - (game.pass - 1) - row[column];
      });
      expect(extra.reduce((sum, moves) => sum + moves) / extra.length).to.be.within(0, 3);
    });
  }

  it('are the shortest, and as natural, in small positions, under any rules', () => {
    let wins = 0;
    for (const seed of seeds(scaled(200))) {
      const puzzle = smallPuzzle(seed, 8);
      const { moves } = solve(gameOf(puzzle));
      if (!moves) continue;
      expect(moves.length, `seed ${seed}`).to.equal(fewestMoves(puzzle));
      expect(
        findShuffling(() => gameOf(puzzle), moves),
        `seed ${seed}`,
      ).to.be.undefined;
      wins++;
    }
    expect(wins).to.be.above(scaled(100));
  });

  for (const rules of [{ draw: 1 }, { draw: 3 }, { draw: 3, passes: 3 }] as const) {
    it(`shuffle no cards and send safe ones home under ${JSON.stringify(rules)}`, () => {
      // In deals 106 and 194 the beam's own win has a needless move.
      const faults = [106, 194, ...seeds(scaled(30))].flatMap((number) => {
        const deal = () => new KlondikeGame({ deal: number, ...rules });
        const { moves } = solve(deal(), { maxStates: 50_000 });
        return moves ? [findShuffling(deal, moves)] : [];
      });
      expect(faults.length).to.be.above(scaled(15));
      expect(faults.filter(Boolean)).to.deep.equal([]);
    });
  }

  it('differ in that from first wins', () => {
    const faults = seeds(10).filter((number) => {
      const deal = () => new KlondikeGame({ deal: number });
      const solution = solve(deal(), { shorten: false });
      return solution.verdict === 'winnable' && findShuffling(deal, solution.moves);
    });
    expect(faults).not.to.be.empty;
  });
});

describe('a line of the beam', () => {
  it('costs as much as its moves, run shifts and cards taken back included', () => {
    let wins = 0;
    // In the win of seed 132 a card leaves its parent for a foundation, and comes back.
    for (const seed of [132, ...seeds(scaled(500))]) {
      const puzzle = smallPuzzle(seed, 45);
      const search = new Search(puzzle);
      if (finish(search.run(5000)) !== 'winnable') continue;
      const win = search.extractWin();
      const tree = new LineTree(puzzle);
      const { cost } = win.reduce((line, step) => tree.play(line, step), tree.root);
      expect(cost + 45, `seed ${seed}`).to.equal(new LineSimulator(puzzle).costOf(win));
      wins++;
    }
    expect(wins).to.be.above(scaled(100));
  });
});
