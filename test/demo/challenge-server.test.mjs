import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { KlondikeGame } from 'klondike-solitaire-element/core';
import { dailyDeal } from 'klondike-solitaire-element/daily';
import { DAILY_DEAL, DAY, startSite, winningMoves } from './support.mjs';

const MOVES = winningMoves(DAILY_DEAL);
/** Once through the stock and over again, which leaves the deal as it was. */
const DETOUR = Array(25).fill('draw');

function savedAfter(moves, options) {
  const game = new KlondikeGame({ deal: DAILY_DEAL, now: () => 0, ...options });
  for (const move of moves) game.play(move);
  return game.toJSON();
}

const WIN = savedAfter(MOVES);
const LONGER_WIN = savedAfter([...DETOUR, ...MOVES]);

async function post({ url }, body, type = 'application/json') {
  const response = await fetch(`${url}/api/wins`, {
    method: 'POST',
    headers: { 'content-type': type },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

const send = (site, claim) => post(site, JSON.stringify({ date: DAY, name: 'Player', saved: WIN, ...claim }));
const challengeOf = async ({ url }) => (await fetch(`${url}/api/challenge`)).json();
const namesIn = ({ leaderboard }) => leaderboard.map(({ name }) => name);

describe('a claimed win', () => {
  it('has the score and moves of its replay, whatever the client says', async (test) => {
    const site = await startSite(test);
    const boast = { score: 9999, moves: 1 };
    const { status, place } = await send(site, { ...boast, saved: { ...WIN, score: 9999, elapsedMs: 1000 } });
    assert.deepEqual([status, place], [200, 1]);
    assert.deepEqual((await challengeOf(site)).leaderboard, [
      {
        name: 'Player',
        score: 520 + Math.max(0, 300 - MOVES.length),
        moves: MOVES.length,
        claimed: { elapsedMs: 1000, aids: { undos: 0, hints: 0, restarts: 0, assisted: false } },
      },
    ]);
  });

  const otherDeal = dailyDeal('2026-12-24', 1);
  const { position } = new KlondikeGame({ deal: DAILY_DEAL });
  const refused = [
    ['another deal', savedAfter(winningMoves(otherDeal), { deal: otherDeal }), 'wrong-deal', /not the deal/],
    ['a custom position', savedAfter(MOVES, { deal: null, position }), 'wrong-deal', /not the deal/],
    ['other scoring', savedAfter(MOVES, { scoring: 'windows' }), 'wrong-rules', /scoring classic/],
    ['more undo', savedAfter(MOVES, { undoLimit: 'unlimited' }), 'wrong-rules', /undoLimit 20/],
    ['a move to go', savedAfter(MOVES.slice(0, -1)), 'not-won', /not won/],
    ['an illegal move', { ...WIN, moves: `KSf ${WIN.moves}` }, 'bad-save', /damaged/],
    ['half a save', JSON.stringify(WIN).slice(0, 200), 'bad-save', /damaged/],
    ['a newer format', { ...WIN, version: 2 }, 'newer-save', /newer/],
    ['too many bytes', { ...WIN, padding: 'x'.repeat(1_000_000) }, 'too-large', /over 48 kB/],
  ];
  for (const [fault, saved, code, message] of refused) {
    it(`is refused with ${fault}`, async (test) => {
      const site = await startSite(test);
      const answer = await send(site, { saved });
      assert.deepEqual([answer.status, answer.code], [code === 'too-large' ? 413 : 422, code]);
      assert.match(answer.message, message);
      assert.deepEqual(namesIn(await challengeOf(site)), []);
    });
  }

  it('is refused unless it is a claim in JSON', async (test) => {
    const site = await startSite(test);
    for (const body of [
      '',
      '{',
      'null',
      '[]',
      '{"date":"25/12/2026","saved":{}}',
      Buffer.from([34, 233, 34]),
    ])
      assert.equal((await post(site, body)).status, 400, String(body));
    assert.equal((await post(site, '{}', 'text/plain')).status, 415);
  });

  it('counts for its own day until an hour after midnight', async (test) => {
    const site = await startSite(test);
    await send(site, { name: 'Noon' });
    site.time = '2026-12-26T00:59:59Z';
    const late = await send(site, { name: 'Late' });
    assert.deepEqual([late.date, namesIn(late)], [DAY, ['Noon', 'Late']]);

    const { date, deal, leaderboard } = await challengeOf(site);
    assert.deepEqual([date, deal, leaderboard], ['2026-12-26', dailyDeal('2026-12-26', 1), []]);
    assert.equal((await send(site, { date })).code, 'wrong-deal');
    assert.equal((await send(site, { date: '2026-12-27' })).code, 'wrong-day');
    site.time = '2026-12-26T01:00:00Z';
    assert.equal((await send(site)).code, 'wrong-day');
  });
});

describe('the leaderboard', () => {
  it('takes names as people type them', async (test) => {
    const site = await startSite(test);
    const family = '👨‍👩‍👧‍👦'.repeat(3);
    const names = [
      ['\ufeff  Ace\u00a0of\t Spades\r\n', 'Ace of Spades'],
      ['Cafe\u0301', 'Café'],
      ['山\u3000川', '山 川'],
      ['\u202eleft\u200b\0', 'left'],
      ['نیم\u200cفاصله', 'نیم\u200cفاصله'],
      [family, family],
      ['<b>&"', '<b>&"'],
    ];
    for (const [name, listed] of names) assert.equal((await send(site, { name })).entry.name, listed);
  });

  it('refuses a name that is blank, too long or not text', async (test) => {
    const site = await startSite(test);
    for (const name of [undefined, 7, ' ', '\u200d\u3164', 'x'.repeat(31), `x${'\u0301'.repeat(200)}`])
      assert.equal((await send(site, { name })).code, 'bad-name', JSON.stringify(name));
  });

  it('keeps the best win of each name, however it is spelt', async (test) => {
    const site = await startSite(test);
    await send(site, { name: 'King’s Café', saved: LONGER_WIN });
    assert.deepEqual(namesIn(await send(site)), ['Player', 'King’s Café']);
    assert.deepEqual(namesIn(await send(site, { name: "KING'S CAFE\u0301" })), ['Player', "KING'S CAFÉ"]);
    const worse = await send(site, { name: 'ｐｌａｙｅｒ', saved: LONGER_WIN });
    assert.deepEqual([worse.place, worse.earlierWinStands], [1, true]);
    assert.deepEqual(
      worse.leaderboard.map(({ moves }) => moves),
      [MOVES.length, MOVES.length],
    );
  });

  it('holds the best 50', async (test) => {
    const site = await startSite(test);
    for (let count = 1; count <= 50; count++) await send(site, { name: `No. ${count}`, saved: LONGER_WIN });
    assert.equal((await send(site, { saved: LONGER_WIN })).place, null);
    const names = namesIn(await send(site));
    assert.deepEqual([names.length, names[0], names.at(-1)], [50, 'Player', 'No. 49']);
  });
});
