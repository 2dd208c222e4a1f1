/** `node bench/storage.mjs [games per visit]` measures the size of the record and the cost of loading and saving it. */
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { importSource, printTable, quantile, showProgress } from './solver/tools.mjs';

const { KlondikeGame, PlayerRecord, addDays } = await importSource(
  'src/core/dates.ts',
  'src/core/game.ts',
  'src/record/player-record.ts',
);

const WON_GAMES = JSON.parse(readFileSync(new URL('../test/data/won-games.json', import.meta.url), 'utf8'));
const SCORINGS = ['classic', 'windows', 'vegas'];
/** The record grows a little with each visit in which a game ends. */
const GAMES_PER_VISIT = Number(process.argv[2] ?? 5);
const UNFINISHED = 50;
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
  const record = new PlayerRecord(
    { localStorage: () => storage },
    { onChange() {}, onError, onDrop: onError },
  );
  record.open('game', storage);
  return record;
}

/** Processor time, which other programs disturb less than they do the time on the clock. */
function time(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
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

const storedOf = (id, game) => ({ id, saved: game.toJSON(), status: game.status });

/** One of six known wins under one of six sets of rules, played to the win or most of the way. */
function savedGame({ deal, draw, moves }, number, isWon) {
  let now = 0;
  const game = new KlondikeGame({
    deal,
    draw,
    scoring: SCORINGS[number % 3],
    passes: 'unlimited',
    now: () => now,
  });
  for (const move of isWon ? moves : moves.slice(0, -10)) {
    game.play(move);
    now += 2000;
  }
  return storedOf('', game);
}

const [WON, UNWON] = [true, false].map((isWon) =>
  WON_GAMES.map((game, number) => savedGame(game, number, isWon)),
);

/** Two in seven of the games that end are won. */
function playGame(record, number, isEnded) {
  const game = (isEnded && number % 7 < 2 ? WON : UNWON)[number % WON.length];
  const date = isEnded && number <= DAYS ? addDays('2026-01-01', number - 1) : undefined;
  const begunAt = date && { time: Date.parse(date), offset: 60 };
  const stored = { ...game, id: record.newGameId(), date, begunAt, grade: 'medium' };
  record.saveGame(stored, 'played');
  if (isEnded) record.endGame(stored);
  record.sync();
}

/** Each visit is a new page. The game that is timed is the last unfinished one. */
function textsAtCheckpoints() {
  const storage = memoryStorage();
  let page = open(storage);
  for (let number = 0; number < UNFINISHED - 1; number++) playGame(page, number, false);
  const texts = [];
  for (let number = 1; number <= CHECKPOINTS.at(-1); number++) {
    playGame(page, number, true);
    if (number % GAMES_PER_VISIT === 0) page = open(storage);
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
  const record = open(storage);
  const id = record.newGameId();
  const save = () => {
    record.saveGame(storedOf(id, game), 'played');
    record.sync();
  };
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
  // A real storage copies the text, at a cost that goes with its size.
  const copying = medians(
    storages.map((storage) => () => Buffer.from(storage.text).toString()),
    1000,
  );
  printTable([
    [heading, 'Record, bytes', 'Save a move, ms', 'Load, ms', 'Copy the text, ms'],
    ...labels.map((label, row) => [
      label,
      Buffer.byteLength(storages[row].text),
      saving[row],
      loading[row],
      copying[row],
    ]),
  ]);
}

console.log(`Node ${process.versions.node} on one core of ${cpus()[0]?.model}`);
const lengths = [USUAL_MOVES, 10 * USUAL_MOVES];
report('Games played', CHECKPOINTS, textsAtCheckpoints().map(memoryStorage), [USUAL_MOVES, USUAL_MOVES]);
report('Moves in the only game', lengths, [memoryStorage(), memoryStorage()], lengths);
