/** `node bench/storage.mjs` measures the size of the stored record and the cost of loading and saving it. */
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { importSource, printTable, quantile, showProgress } from './solver/tools.mjs';

const { KlondikeGame, PlayerRecord, newGameId, resultOf, addDays, logOf } = await importSource(
  'src/core/dates.ts',
  'src/core/game.ts',
  'src/record/attempt.ts',
  'src/record/daily-log.ts',
  'src/record/player-record.ts',
  'src/record/statistics.ts',
);

const WON_GAMES = JSON.parse(readFileSync(new URL('../test/data/won-games.json', import.meta.url), 'utf8'));
const SCORINGS = ['classic', 'windows', 'vegas'];
const DEVICES = 3;
const GAMES_PER_VISIT = 10;
const CHECKPOINTS = [500, 10_000];
const USUAL_MOVES = 150;
/** The first games are also daily deals, one for each day of ten years. */
const DAYS = 3653;

function memoryStorage(text = null) {
  const storage = { text, getItem: () => storage.text, setItem: (_, text) => (storage.text = text) };
  return storage;
}

function open(storage) {
  const onError = (error) => {
    throw error;
  };
  return new PlayerRecord({ key: 'game', storage, onChange() {}, onError });
}

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median time of each job. They take turns, so that a busy machine slows them all alike. */
function medians(jobs, runs) {
  const rounds = Array.from({ length: runs }, () => jobs.map(time));
  return jobs.map((_, job) =>
    quantile(
      rounds.map((round) => round[job]),
      0.5,
    ).toFixed(2),
  );
}

const saver =
  (record, game, id = newGameId()) =>
  () =>
    record.saveGame({ id, origin: { deal: null, rules: game.rules }, game });

/** Plays one of six known wins under one of six sets of rules: two in seven to the win, the rest most of the way. */
function playGame(record, number, isEnded) {
  const { deal, draw, moves } = WON_GAMES[number % WON_GAMES.length];
  let now = 0;
  const game = new KlondikeGame({
    deal,
    draw,
    scoring: SCORINGS[number % 3],
    passes: 'unlimited',
    now: () => now,
  });
  for (const move of isEnded && number % 7 < 2 ? moves : moves.slice(0, -10)) {
    game.play(move);
    now += 2000;
  }
  const id = newGameId();
  record.batch(() => {
    saver(record, game, id)();
    if (isEnded) record.endGame(resultOf(id, game, 'medium'));
    if (isEnded && number <= DAYS) record.logDay(id, logOf(game, addDays('2026-01-01', number - 1), true));
  });
}

/** Three devices take turns, and each reloads after a visit of ten games. Seven games stay unfinished throughout. */
function textsAtCheckpoints() {
  const storage = memoryStorage();
  const devices = Array.from({ length: DEVICES }, () => open(storage));
  for (let number = 0; number < 7; number++) playGame(devices[0], number, false);
  const texts = [];
  for (let number = 1; number <= CHECKPOINTS.at(-1); number++) {
    const device = Math.floor(number / GAMES_PER_VISIT) % DEVICES;
    playGame(devices[device], number, true);
    if ((number + 1) % GAMES_PER_VISIT === 0) devices[device] = open(storage);
    if (CHECKPOINTS.includes(number)) {
      const played = open(storage).statistics.reduce((sum, { played }) => sum + played, 0);
      if (played !== number) throw new Error(`${played} of ${number} games were counted.`);
      texts.push(storage.text);
    }
    showProgress('Games', number, CHECKPOINTS.at(-1));
  }
  return texts;
}

/** A job that saves one more step of a game of this length. Undo and redo take turns, to keep the length. */
function savingJob(storage, length) {
  const game = new KlondikeGame({ deal: 1 });
  for (let move = 0; move < length; move++) game.play('draw');
  const save = saver(open(storage), game);
  save();
  return () => {
    if (!game.redo()) game.undo();
    save();
  };
}

const loadingJob = (storage) => () => {
  const record = open(storage);
  return [record.statistics, KlondikeGame.fromJSON(record.games[0].saved)];
};

function report(heading, labels, storages, lengths) {
  const saving = medians(
    storages.map((storage, row) => savingJob(storage, lengths[row])),
    1000,
  );
  const loading = medians(storages.map(loadingJob), 100);
  printTable([
    [heading, 'Record, bytes', 'Save a move, ms', 'Load, ms'],
    ...labels.map((label, row) => [label, Buffer.byteLength(storages[row].text), saving[row], loading[row]]),
  ]);
}

console.log(`Node ${process.versions.node} on one core of ${cpus()[0]?.model}`);
const lengths = [USUAL_MOVES, 10 * USUAL_MOVES];
report('Games played', CHECKPOINTS, textsAtCheckpoints().map(memoryStorage), [USUAL_MOVES, USUAL_MOVES]);
report('Moves in the only game', lengths, [memoryStorage(), memoryStorage()], lengths);
