/** Fits the coach's value network to games that it plays against itself, by TD(λ) with a replay memory. */
import { importSource, showProgress } from '../bench/solver/tools.mjs';

const source = await importSource(
  'src/core/deals.ts',
  'src/solver/move-generator.ts',
  'src/solver/steps.ts',
  ...['features', 'known-board', 'network', 'plans', 'random', 'valuation', 'work'].map(
    (name) => `src/coach/${name}.ts`,
  ),
);
const { DRAWING, FEATURE_COUNT, FeatureList, KnownBoard, Network } = source;
const { GOALS, cardOf, findPlans, finish, initialPosition, seededRandom, stepOf } = source;
export const { decodeWeights } = source;

/** The games use deals from here up, far from those that are measured. */
const FIRST_DEAL = 1_000_000_000;
const BUDGET = { usual: 40, most: 300 };
const LAMBDA = 0.6;
const RATE = 0.08;
const MEMORY_SIZE = 50_000;
/** How many remembered positions are learnt for each new one. */
const REPLAYS = 2;
/** A game that is all but won teaches little, so at each turn it is stopped this often. */
const SURE_CHANCE = 0.99;
const STOP_RATE = 0.3;
/** How often a talon card is played early in draw 1, so that the network learns what playing one in passing costs. */
const EARLY_RATE = 0.15;
/** A feature that was learnt fewer times than this is left out, which shortens the weights. */
const LEAST_USES = 200;

class Learner {
  #width;
  #uses = new Uint32Array(FEATURE_COUNT);
  /** The sum of each row's squared errors, by which a common feature gets smaller steps than a rare one. */
  #errors = new Float64Array(FEATURE_COUNT + 1).fill(1);
  #gradient;

  constructor(width, random) {
    this.#width = width;
    this.#gradient = new Float64Array(width);
    const initial = (_, at) => (at < FEATURE_COUNT * width ? 0.05 * (random() - 0.5) : 0.5 - (at % 2));
    this.network = new Network(Float64Array.from({ length: (FEATURE_COUNT + 1) * width }, initial));
  }

  /** One step of gradient descent on the cross-entropy. */
  learn({ rows, target }, rate) {
    const { weights, units } = this.network;
    const width = this.#width;
    const gradient = this.#gradient;
    const error = target - this.network.chanceOf(rows, rows.length);
    const output = FEATURE_COUNT * width;
    const outputRate = (0.3 * rate) / Math.sqrt((this.#errors[FEATURE_COUNT] += error * error));
    for (let unit = 0; unit < width; unit++) {
      gradient[unit] = units[unit] > 0 ? error * weights[output + unit] : 0;
      weights[output + unit] += outputRate * error * Math.max(units[unit], 0);
    }
    for (let feature = 0; feature < rows.length; feature++) {
      const row = rows[feature];
      const rowRate = rate / Math.sqrt(Math.sqrt((this.#errors[row] += error * error)));
      this.#uses[row]++;
      for (let unit = 0; unit < width; unit++) weights[row * width + unit] += rowRate * gradient[unit];
    }
  }

  /** The weights of each feature, or none if it is rare, and then those of the output. */
  get rows() {
    const width = this.#width;
    return Array.from({ length: FEATURE_COUNT + 1 }, (_, row) =>
      this.#uses[row] < LEAST_USES ? [] : [...this.network.weights.subarray(row * width, (row + 1) * width)],
    );
  }
}

const features = new FeatureList();

/** The settled end of the plan that the network likes best, with its value. */
function bestPlan(board, network, goal) {
  let best = { end: null, value: 0 };
  for (const plan of finish(findPlans(board.settled(), BUDGET))) {
    if (!plan.board.pending) return { end: null, value: 1 };
    const end = plan.board.settled();
    features.describe(end);
    const secured = goal.secured(end);
    const value = secured + (1 - secured) * network.chanceOf(features.rows, features.length);
    if (value > best.value) best = { end, value };
  }
  return best.end ? best : { end: null, value: goal.whenStuck(board.settled()) };
}

/** The board after a talon card, chosen at random, has been played before any plan needs it. */
function afterEarlyCard(board, random) {
  const moves = board.moves().filter((move) => board.isInTalon(cardOf(stepOf(move))));
  return moves.length ? board.after(moves[Math.floor(random() * moves.length)]) : board;
}

/** Plays one game, and returns its result and its positions, each with its λ-return as the target. */
function play(puzzle, network, goal, random) {
  const positions = [];
  let { end, value } = bestPlan(KnownBoard.of(puzzle, puzzle.recyclesLeft === Infinity), network, goal);
  while (end && !(value > SURE_CHANCE && random() < STOP_RATE)) {
    const rows = features.describe(end).rows.slice(0, features.length);
    const position = { rows, value, secured: goal.secured(end), target: 0, bestNext: undefined };
    positions.push(position);
    const next = showNext(end, random);
    ({ end, value } = bestPlan(next, network, goal));
    if (!next.isOrderFree || random() >= EARLY_RATE) continue;
    // What follows a random move says nothing of the position before it.
    position.bestNext = value;
    ({ end, value } = bestPlan(afterEarlyCard(next.settled(), random), network, goal));
  }
  let target = value;
  for (const position of positions.toReversed()) {
    target = position.bestNext ?? target;
    position.target = (target - position.secured) / (1 - position.secured);
    target = LAMBDA * target + (1 - LAMBDA) * position.value;
  }
  return { result: value, positions };
}

/** The stock is drawn as it was dealt, and a column turns up any card that is not in the stock. */
function showNext(board, random) {
  const { talon } = board;
  if (board.pending === DRAWING) return board.drawFrom(talon);
  const cards = board.unseenCards.filter((card) => talon.indexOf[card] < 0);
  return board.turnUp(cards[Math.floor(random() * cards.length)]);
}

/** Returns the rows of weights, and the mean result of the last tenth of the games. */
export function fit(name, { goal = 'win', draw, passes, units, games }) {
  const random = seededRandom(1);
  const learner = new Learner(units, random);
  const memory = [];
  let remembered = 0;
  let lastResults = 0;
  for (let game = 1; game <= games; game++) {
    const position = initialPosition(FIRST_DEAL + game);
    const recyclesLeft = passes[game % passes.length] - 1;
    const { result, positions } = play(
      { position, draw, recyclesLeft },
      learner.network,
      GOALS[goal],
      random,
    );
    for (const each of positions) memory[remembered++ % MEMORY_SIZE] = each;
    const rate = RATE * Math.min(2 * (1 - game / games) + 0.02, 1);
    for (let left = REPLAYS * positions.length; left; left--)
      learner.learn(memory[Math.floor(random() * memory.length)], rate);
    if (game > 0.9 * games) lastResults += result;
    showProgress(name, game, games);
  }
  return { rows: learner.rows, result: lastResults / (0.1 * games) };
}
