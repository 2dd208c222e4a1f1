import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/index.js';
import { fakeClock } from '../support/clock.js';
import { wonGames } from '../support/data.js';
import { click, doubleClick } from '../support/input.js';
import { LAST_MOVE, MIDGAME } from '../support/positions.js';
import { create, hideTab, home, mount, mountGame, page, show } from '../support/table.js';

describe('events', () => {
  it('bubble out of a shadow root, after the state has changed', async () => {
    const root = page().appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    const table = await show(create({ deal: 1 }), root);
    const seen = [];
    page().addEventListener('klondike-move', ({ detail }) =>
      seen.push([detail.moveCount, table.game.moveCount]),
    );
    await table.play('draw');
    expect(seen).to.deep.equal([[1, 1]]);
  });

  it('tell of each move of a game that is played as soon as it is assigned', async () => {
    const table = await mount({ deal: 1 });
    table.events.length = 0;
    table.el.addEventListener('klondike-start', () => table.events.push({ type: 'start' }));
    const game = (table.el.game = new KlondikeGame({ position: MIDGAME }));
    game.play(home('2H'));
    game.play('draw');
    await table.el.updateComplete;
    expect(table.types).to.deep.equal(['deal', 'score', 'start', 'move', 'score', 'move']);
    expect(table.game).to.equal(game);
    table.expectShown();
  });

  it('can be mirrored onto a readonly table, which neither finishes by itself nor opens a dialog', async () => {
    const clock = fakeClock();
    const [{ deal, moves }] = wonGames;
    const [table, mirror] = [await mount({ deal }), await mount({ deal, readonly: true })];
    table.el.addEventListener('klondike-move', ({ detail }) => mirror.game.play(detail.move));
    for (const move of moves)
      if (table.game.position.stock.length || !table.game.finishingMoves()) table.game.play(move);
    expect(table.game.status).to.equal('playing');
    await clock.tickUntil(() => table.game.status === 'won');
    await mirror.el.updateComplete;
    expect(mirror.game.history).to.deep.equal(table.game.history);
    expect([mirror.heard('win').length, mirror.find('[part~=win-dialog]')]).to.deep.equal([1, null]);
  });

  it('tell of a move, its undo, its redo and a restart', async () => {
    const table = await mountGame({ position: MIDGAME });
    await table.play(home('2H'));
    await table.click('undo');
    await table.click('redo');
    table.el.restart();
    const move = {
      type: 'move',
      move: home('2H'),
      cards: ['2H'],
      from: 'waste',
      to: 'foundation-H',
      flipped: null,
    };
    expect(table.events).to.deep.equal([
      { ...move, source: 'host', moveCount: 1, score: 20 },
      { type: 'score', score: 20, previous: 10 },
      { type: 'undo', move: home('2H'), moveCount: 0, score: 10 },
      { type: 'score', score: 10, previous: 20 },
      { type: 'before-move', move: home('2H') },
      { ...move, source: 'player', moveCount: 1, score: 20 },
      { type: 'score', score: 20, previous: 10 },
      { type: 'deal', deal: null, rules: table.game.rules, resumed: false, reason: 'restart', date: null },
      { type: 'score', score: 10, previous: 20 },
    ]);
  });

  it('let the host refuse a player’s move, and ask about no other', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.el.addEventListener('klondike-before-move', (event) => event.preventDefault());
    await doubleClick(table.card('AS'));
    await click(table.pile('stock'));
    expect(table.said).to.contain('That is not allowed now.');
    await table.play('draw');
    expect(table.types).to.deep.equal(['before-move', 'before-move', 'move']);
  });

  it('let the host refuse a player’s redo', async () => {
    const table = await mountGame({ position: MIDGAME });
    await table.play(home('AS'));
    table.el.undo();
    await table.el.updateComplete;
    table.el.addEventListener('klondike-before-move', (event) => event.preventDefault(), { once: true });
    await table.click('redo');
    expect([table.game.moveCount, table.heard('before-move')[0].move]).to.deep.equal([0, home('AS')]);
    await table.click('redo');
    expect(table.game.moveCount).to.equal(1);
  });

  it('drop a player’s move if the listener has changed the game', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.el.addEventListener('klondike-before-move', () => table.game.play(home('AS')));
    await click(table.pile('stock'));
    expect(table.game.history).to.deep.equal([home('AS')]);
  });

  it('that a listener causes wait for the present ones', async () => {
    const table = await mountGame({ position: LAST_MOVE });
    table.el.addEventListener('klondike-move', () => table.el.newGame({ deal: 3 }));
    await table.play(home('KS'));
    expect(table.types).to.deep.equal(['move', 'score', 'win', 'deal', 'score']);
    expect(table.heard('win')[0].deal).to.be.null;
    table.expectShown();
  });

  it('come in order when the host moves from inside a listener', async () => {
    const table = await mountGame({ position: MIDGAME });
    table.el.addEventListener('klondike-move', () => table.el.undo());
    await table.play(home('AS'));
    expect(table.events.map(({ type, score }) => `${type} ${score}`)).to.deep.equal([
      'move 20',
      'score 20',
      'undo 10',
      'score 10',
    ]);
  });

  it('tell of a win even if the game’s earlier subscriber restarts it at once', async () => {
    const game = new KlondikeGame({ position: LAST_MOVE });
    game.subscribe(() => game.status === 'won' && game.restart());
    const table = await mount();
    await table.set({ game });
    await table.play(home('KS'));
    expect(table.heard('win')).to.have.length(1);
    expect(table.el.statistics[0]).to.include({ played: 1, won: 1 });
  });

  it('tell of a score that the clock has changed', async () => {
    const clock = fakeClock();
    let now = 0;
    const table = await mountGame({ position: MIDGAME, scoring: 'windows', now: () => now });
    await table.play(home('2H'));
    now = 10_500;
    await clock.tickUntil(() => table.heard('score').length === 2, 2000);
    expect(table.heard('score')[1]).to.include({ score: 8, previous: 10 });
    await table.el.updateComplete;
    expect([table.readout('score'), table.readout('time')]).to.deep.equal(['8', '0:10']);
  });
});

describe('the clock', () => {
  it('runs at another table after a paused one has left the page', async () => {
    const [first, second] = [await mount({ paused: '' }), await mount()];
    first.el.remove();
    await second.set({ game: first.game });
    await second.play('draw');
    expect(second.game.clockRunning).to.be.true;
  });

  it('is held by the host’s pause, a hidden tab and a dialog, each on its own', async () => {
    const table = await mount({ deal: 1 });
    const running = [table.game.clockRunning];
    const steps = [
      () => table.play('draw'),
      () => table.set({ paused: true }),
      () => hideTab(true),
      () => table.set({ paused: false }),
      () => hideTab(false),
      () => table.open('help'),
      () => table.game.pause(),
      () => table.click('close'),
      () => table.game.resume(),
      () => table.click('undo'),
    ];
    for (const step of steps) {
      await step();
      running.push(table.game.clockRunning);
    }
    expect(running).to.deep.equal([false, true, false, false, false, true, false, false, false, true, true]);
  });
});
