import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import {
  actionsOf,
  assertAccessible,
  clickInTable,
  clickMove,
  inTable,
  isShown,
  play,
  reload,
  settle,
  startSite,
  TABLE,
  textOf,
  typeInto,
  useBrowser,
  waitForText,
  winningMoves,
} from './support.mjs';

const MOVES = winningMoves(3);
const PHONE = { width: 390, height: 750, isMobile: true, hasTouch: true };
const DESKTOP = { width: 1280, height: 800 };

const button = (control) => `:is(.tools, .actions) [data-control=${control}]`;
const press = (page, control) => page.click(button(control));
const gameOf = (page) => page.$eval(TABLE, ({ game }) => [game.deal, game.moveCount]);
const flush = (page) => page.$eval(TABLE, (table) => table.flush());
const logOf = (page) =>
  page.$$eval('#log li', (lines) => lines.map(({ textContent }) => textContent).reverse());
const disabledOf = (page) =>
  page.$$eval('.actions [aria-disabled=true]', (buttons) => buttons.map(({ dataset }) => dataset.control));
const waitForMoves = (page, count) =>
  page.waitForFunction((text) => document.getElementById('moves').textContent === text, {}, String(count));

/** Presses a button that gives up a game in progress, and answers the table's own question. */
async function giveUp(page, control) {
  await press(page, control);
  await clickInTable(page, '[part~=confirm-dialog] [part~=primary]');
  await page.waitForSelector('#break[open]');
}

/** The dialog's `close` event comes a frame after the answer. */
async function answerBreak(page, answer) {
  const count = (await page.$$('#log [data-name=break]')).length;
  await (answer === 'Escape' ? page.keyboard.press(answer) : page.click(answer));
  await page.waitForFunction(
    (n) => document.querySelectorAll('#log [data-name=break]').length > n,
    {},
    count,
  );
  await settle(page);
}

async function signIn(page, name, greeting) {
  await typeInto(page, '#name', name);
  await page.keyboard.press('Enter');
  await waitForText(page, '#account-status', greeting);
  await page.evaluate(() => scrollTo(0, 0));
}

describe('the portal', () => {
  const open = useBrowser();

  async function visit(test, viewport) {
    const site = await startSite(test);
    const page = await open(test, `${site.url}/portal.html`, viewport);
    await page.$eval(TABLE, (table) => table.newGame({ deal: 3 }));
    return { site, page };
  }

  it('has no script that looks into the shadow root', () => {
    const folder = new URL('../../demo/portal/', import.meta.url);
    for (const name of readdirSync(folder))
      assert.doesNotMatch(
        readFileSync(new URL(name, folder), 'utf8'),
        /shadowRoot|renderRoot|composedPath/,
        name,
      );
  });

  it('plays from its own toolbar, with a live score and disabled states', async (test) => {
    const { page } = await visit(test);
    assert.deepEqual(await actionsOf(page), []);
    assert.deepEqual(await disabledOf(page), ['undo', 'redo', 'finish']);
    const home = MOVES.findIndex(({ to }) => to === 'foundation');
    await play(page, MOVES.slice(0, home));
    await clickInTable(page, `[data-card="${MOVES[home].card}"]`);
    await waitForMoves(page, home + 1);
    assert.deepEqual([await textOf(page, '#score'), await disabledOf(page)], ['10', ['redo', 'finish']]);
    await page.waitForFunction(() => document.getElementById('time').textContent !== '0:00');

    await press(page, 'undo');
    assert.equal(await textOf(page, '#score'), '0');
    await press(page, 'redo');
    assert.equal(await textOf(page, '#score'), '10');
    await press(page, 'hint');
    await waitForText(page, '#log', 'hint found: true');
    await inTable(page, '[part~=hinted]');

    await press(page, 'pause');
    assert.equal((await disabledOf(page)).length, 7);
    await page.click('#pause[aria-pressed=true]');
    assert.deepEqual(await disabledOf(page), ['redo', 'finish']);
  });

  it('opens Settings by keyboard, follows them, and gets the focus back', async (test) => {
    const { page } = await visit(test);
    await page.focus(button('settings'));
    await page.keyboard.press('Enter');
    await clickInTable(page, '[name=showTime]');
    await waitForText(page, '#log', 'settings showTime: false');
    assert.equal(await isShown(page, '#time'), false);
    await page.keyboard.press('Escape');
    await page.waitForSelector(`${button('settings')}:focus`);
  });

  it('takes a break before each deal, which the player can turn down', async (test) => {
    const { page } = await visit(test);
    await clickMove(page, 'draw');
    await giveUp(page, 'new-game');
    assert.equal(await page.$eval(TABLE, ({ game }) => game.clockRunning), false);
    await answerBreak(page, '#stay');
    assert.deepEqual(await gameOf(page), [3, 1]);

    await giveUp(page, 'restart');
    await answerBreak(page, '#deal-now');
    assert.deepEqual(await gameOf(page), [3, 0]);
    await press(page, 'new-game');
    await answerBreak(page, 'Escape');
    assert.deepEqual(await gameOf(page), [3, 0]);
    await page.waitForSelector(`${button('new-game')}:focus`);

    await press(page, 'daily');
    await page.waitForSelector('#break[open]');
    await answerBreak(page, '#deal-now');
    assert.notDeepEqual(await gameOf(page), [3, 0]);
    const log = (await logOf(page)).slice(2).map((line) => line.replace(/, (time|date): [\d:-]+/, ', $1'));
    assert.deepEqual(log, [
      'game_start deal: 3, draw: 1',
      'break before: new-game, answer: stay',
      'break before: restart, answer: deal',
      'game_end outcome: restarted, score: 0, moves: 1, time',
      'deal reason: restart',
      'break before: new-game, answer: stay',
      'break before: daily, answer: deal',
      'deal reason: host, date',
    ]);
  });

  for (const viewport of [PHONE, DESKTOP]) {
    it(`is accessible at ${viewport.width} px, from the deal to its own win screen and the next deal`, async (test) => {
      const { page } = await visit(test, viewport);
      await play(page, MOVES.slice(0, 30));
      await assertAccessible(page);
      for (const panel of ['settings', 'stats', 'help']) {
        await press(page, panel);
        const dialog = await inTable(page, `[part~=${panel}-dialog]`);
        assert.equal(await dialog.evaluate((element) => getComputedStyle(element).borderTopWidth), '2px');
        await assertAccessible(page, TABLE);
        await page.keyboard.press('Escape');
      }
      await signIn(page, 'Sam', 'Your account is ready');

      await play(page, MOVES.slice(30));
      await page.waitForSelector('#win:focus');
      assert.equal(await page.$(`${TABLE} >>> [part~=win-dialog]`), null);
      const score = await page.$eval(TABLE, ({ game }) => game.score);
      assert.match(
        await textOf(page, '#win-figures'),
        new RegExp(`^Score${score}Time[\\d:]+Moves${MOVES.length}$`),
      );
      assert.equal(await textOf(page, '#win-record'), 'You have won 1 of 1 under these rules.');
      await assertAccessible(page);

      await page.click('#win [data-control=new-game]');
      await page.waitForSelector('#break[open]');
      await assertAccessible(page);
      await answerBreak(page, '#deal-now');
      assert.deepEqual([await isShown(page, '#win'), await textOf(page, '#moves')], [false, '0']);
      await page.waitForSelector(`${button('new-game')}:focus`);
    });
  }

  it('fits its break in 320 px', async (test) => {
    const { page } = await visit(test);
    await page.setViewport({ width: 320, height: 568 });
    await press(page, 'daily');
    const dialog = await page.waitForSelector('#break[open]');
    assert.equal(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
  });

  it('has the table and its whole toolbar on the first screen, at any size', async (test) => {
    const { page } = await visit(test);
    for (const [width, height] of [
      [320, 568],
      [390, 750],
      [740, 340],
      [768, 1024],
      [1280, 800],
    ]) {
      await page.setViewport({ width, height });
      const outside = await page.$$eval(`${TABLE}, .game > div > :is(button, div), nav a`, (elements) =>
        elements
          .filter((element) => {
            const { right, bottom } = element.getBoundingClientRect();
            return (
              right > innerWidth || bottom > innerHeight || element.scrollWidth > element.offsetWidth + 1
            );
          })
          .map(({ outerHTML }) => outerHTML),
      );
      assert.deepEqual(outside, [], `${width} by ${height}`);
    }
  });

  it('takes a guest’s game into an account, to a second browser and back', async (test) => {
    const { site, page: desk } = await visit(test);
    await clickMove(desk, 'draw');
    await signIn(desk, ' ', 'Type a name');
    await signIn(desk, '<b>Zoë', 'Your account is ready');
    assert.equal(await textOf(desk, '#player'), '<b>Zoë');
    await clickMove(desk, 'draw');
    await flush(desk);

    const phone = await open(test, `${site.url}/portal.html`, PHONE);
    await signIn(phone, '<B>ZOE\u0308 ', 'Welcome back');
    assert.deepEqual(await gameOf(phone), [3, 2]);
    await phone.tap(button('undo'));
    await waitForMoves(phone, 1);
    await flush(phone);

    // A headless page never loses the focus, so the player's return to it is sent as an event.
    await desk.evaluate(() => dispatchEvent(new Event('focus')));
    await waitForMoves(desk, 1);
    await reload(desk);
    assert.deepEqual([await gameOf(desk), await disabledOf(desk)], [[3, 1], ['finish']]);
    await phone.click('#sign-out button');
    await waitForText(phone, '#account-status', 'guest');
    await signIn(phone, 'Another', 'Your account is ready');
    assert.equal((await gameOf(phone))[1], 0);
  });

  const goDown = (site, path = '/api/') =>
    site.outages.set(path, (_, response) => response.writeHead(503).end());

  async function openTab(page, site) {
    const tab = await page.browserContext().newPage();
    await tab.goto(`${site.url}/portal.html`);
    await settle(tab);
    return tab;
  }

  it('keeps a guest’s win through a sign-in while the server is down, for a second browser', async (test) => {
    const { site, page } = await visit(test);
    await play(page, MOVES);
    goDown(site);
    await signIn(page, ' Sam\u200b', 'Your games wait in this browser');
    await page.close();

    site.outages.clear();
    await flush(await openTab(page, site));
    const other = await open(test, `${site.url}/portal.html`);
    await signIn(other, 'sam', 'Welcome back');
    assert.deepEqual(await other.$eval(TABLE, ({ statistics: [{ played, won }] }) => [played, won]), [1, 1]);
  });

  it('says when a server that did not answer has the games', async (test) => {
    const { site, page } = await visit(test);
    goDown(site);
    await signIn(page, 'Sam', 'The server did not answer');
    site.outages.clear();
    await waitForText(page, '#account-status', 'The server has your games now');
  });

  it('keeps an account’s game within reach after one tap as a guest', async (test) => {
    const { site, page } = await visit(test);
    await signIn(page, 'Sam', 'Your account is ready');
    await page.$eval(TABLE, (table) => table.newGame({ deal: 3 }));
    await play(page, MOVES.slice(0, 60));
    await flush(page);
    const other = await open(test, `${site.url}/portal.html`);
    await clickMove(other, 'draw');
    await signIn(other, 'Sam', 'Welcome back');
    await reload(other);
    await press(other, 'games');
    await clickInTable(other, '[part~=game]:nth-of-type(2) [data-action=continue]');
    assert.deepEqual(await gameOf(other), [3, 60]);
  });

  it('signs out at once while the server is down, each time, and loses no move', async (test) => {
    const { site, page } = await visit(test);
    for (const moves of [1, 2]) {
      await signIn(page, 'Sam', moves === 1 ? 'Your account is ready' : 'Welcome back');
      if (moves === 1) await page.$eval(TABLE, (table) => table.newGame({ deal: 3 }));
      await flush(page);
      goDown(site, '/api/records/');
      await clickMove(page, 'draw');
      await waitForMoves(page, moves);
      await page.click('#sign-out button');
      await waitForText(page, '#account-status', 'Your latest moves wait in this browser');
      site.outages.clear();
    }
    await signIn(page, 'Sam', 'Welcome back');
    await flush(page);
    const other = await open(test, `${site.url}/portal.html`);
    await signIn(other, 'Sam', 'Welcome back');
    assert.deepEqual(await gameOf(other), [3, 2]);
  });

  it('has one player in all tabs, and shows the next one nothing of the last', async (test) => {
    const { site, page } = await visit(test);
    const tab = await openTab(page, site);
    await page.bringToFront();
    await clickMove(page, 'draw');
    await signIn(page, 'Sam', 'Your account is ready');
    await press(page, 'pause');
    await page.waitForSelector('#pause[aria-pressed=true]');
    await tab.bringToFront();
    await waitForText(tab, '#player', 'Sam');
    await tab.click('#sign-out button');

    await page.bringToFront();
    await page.waitForSelector('#sign-in:not([hidden])');
    await page.waitForSelector('#pause[aria-pressed=false]');
    await waitForMoves(page, 0);
    assert.deepEqual(
      [
        (await logOf(page)).map((line) => line.split(' ')[0]),
        await page.$eval('#name', ({ value }) => value),
      ],
      [['deal'], ''],
    );
  });
});
