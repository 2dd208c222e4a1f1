/** The tests' cross-checks on many more positions, with other seeds. The first disagreement throws. */
import { importSource, mapWithProgress, printTable } from './tools.mjs';

const checks = await importSource(
  'test/solver/cross-checks.ts',
  'test/solver/exhaustive.ts',
  'test/solver/positions.ts',
);
const { checkDeadEnd, checkLossStaysLost, checkVerdict, dealtPuzzle, followPlainHints, onTheEdge } = checks;
const { overCoreMoves, overPlainRules, seeds, smallPuzzle, tally } = checks;

const FIRST_SEED = 1_000_000;

function run(label, count, check) {
  const findings = tally(mapWithProgress(label, seeds(count, FIRST_SEED), check).flat());
  const inWords = Object.entries(findings).map(([finding, times]) => `${times} ${finding}`);
  return [label, inWords.join(', ')];
}

const anyPuzzle = (seed) => (seed % 3 ? smallPuzzle(seed, 15 + (seed % 31)) : dealtPuzzle(seed));

printTable([
  ['Check', 'Positions'],
  run("Verdicts, against the core's moves", 8000, (seed) =>
    onTheEdge(seed, 9 + (seed % 11)).map((puzzle) => checkVerdict(puzzle, overCoreMoves(500))),
  ),
  run('Verdicts, against the plain rules', 8000, (seed) =>
    onTheEdge(seed, 12 + (seed % 17)).map((puzzle) => checkVerdict(puzzle, overPlainRules(10_000))),
  ),
  run('No win after a loss', 2000, (seed) => checkLossStaysLost(anyPuzzle(seed), seed)),
  run('Dead ends and plain lines', 5000, (seed) =>
    followPlainHints(anyPuzzle(seed))
      .slice(-4)
      .map((puzzle) => checkDeadEnd(puzzle, overPlainRules(10_000))),
  ),
]);
