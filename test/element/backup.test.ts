import { expect } from '@open-wc/testing';
import { KlondikeError } from '../../src/index.js';
import { fetchData, wonGames } from '../support/data.js';
import { mount, until } from '../support/table.js';

const [{ deal, moves }] = wonGames;
const CONTROLS = 'stats calendar';

const tallyOf = ({ el }) => el.statistics.flatMap(({ played, won }) => [played, won]);
const statusOf = (table) =>
  table.find('klondike-backup-section [role=status]').textContent.trim().replace(/\s+/g, ' ');

/** The record of a player without a key, who has one win and one unfinished game. */
async function someonesRecord() {
  const table = await mount({ deal });
  await table.play(...moves);
  await table.el.newGame({ deal: 5 });
  await table.play('draw');
  const text = await table.el.exportRecord();
  table.el.remove();
  return text;
}

async function openStatistics(attributes = { 'storage-key': 'game' }) {
  const table = await mount({ controls: CONTROLS, ...attributes });
  await table.open('stats');
  return table;
}

/** Presses Load a backup, and answers in the file picker's place. */
async function load(table, ...parts) {
  const input = table.find('input[type=file]');
  const pick = (event) => {
    event.preventDefault();
    const transfer = new DataTransfer();
    transfer.items.add(new File(parts, 'backup.json'));
    input.files = transfer.files;
    input.dispatchEvent(new Event('change'));
  };
  input.addEventListener('click', pick, { once: true });
  await table.click('import');
  await until(() => statusOf(table));
  return statusOf(table);
}

describe('`importRecord`', () => {
  it('adds what `exportRecord` gave, once, and has stored it when it resolves', async () => {
    const text = await someonesRecord();
    const table = await mount({ 'storage-key': 'game' });
    for (let round = 0; round < 2; round++) await table.el.importRecord(text);
    expect(tallyOf(await mount({ 'storage-key': 'game' }))).to.deep.equal([1, 1]);
  });

  for (const [format, tally] of [
    [1, [2, 1, 35, 0]],
    [2, [1, 1, 310, 0]],
  ]) {
    it(`takes a record as format ${format} stored it`, async () => {
      const table = await mount();
      await table.el.importRecord((await (await fetchData(`stored-format-${format}.json`)).json()).game);
      expect(tallyOf(table)).to.deep.equal(tally);
    });
  }

  it('rejects anything else, a saved game too, and changes nothing', async () => {
    const table = await mount({ 'storage-key': 'game' });
    const before = localStorage.getItem('game');
    for (const text of [undefined, {}, '', 'null', JSON.stringify(table.el.state)])
      expect(await table.el.importRecord(text).catch((error) => error)).to.be.instanceOf(KlondikeError);
    expect(localStorage.getItem('game')).to.equal(before);
  });
});

describe('the backup in Statistics', () => {
  it('is saved as a file with the whole record', async () => {
    const table = await openStatistics();
    await table.el.importRecord(await someonesRecord());
    const { click } = HTMLAnchorElement.prototype;
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = { name: this.download, href: this.href };
    };
    try {
      await table.click('export');
      await until(() => statusOf(table));
    } finally {
      HTMLAnchorElement.prototype.click = click;
    }
    expect(link.name).to.match(/^solitaire-\d{4}-\d\d-\d\d\.json$/);
    expect(statusOf(table)).to.equal(
      `Look for ${link.name} in your downloads. If it is not there, this page is not allowed to save files.`,
    );
    expect(await (await fetch(link.href)).text()).to.equal(localStorage.getItem('game'));
  });

  it('says what it has added, shows it, and adds nothing the second time', async () => {
    const text = await someonesRecord();
    const table = await openStatistics();
    expect(await load(table, text)).to.equal(
      'Added: finished games 1, wins 1, unfinished games 1, daily deals 0.',
    );
    expect(table.find('[part~=figure] [part~=value]').textContent).to.equal('1');
    expect(table.focused).to.equal(table.button('import'));
    expect(await load(table, text)).to.equal('You already have every game in this backup.');
    expect(tallyOf(await mount({ 'storage-key': 'game' }))).to.deep.equal([1, 1]);
    await expect(table.el).to.be.accessible();
  });

  it('loads after an editor has saved it again, as UTF-8 or UTF-16', async () => {
    const text = `\uFEFF${JSON.stringify(JSON.parse(await someonesRecord()), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    for (const contents of [text, Uint16Array.from(text, (unit) => unit.charCodeAt(0))]) {
      const table = await openStatistics({});
      expect(await load(table, contents)).to.contain('wins 1');
      table.el.remove();
    }
  });

  it('names what is wrong with a file, and changes nothing', async () => {
    const text = await someonesRecord();
    const table = await openStatistics();
    const before = localStorage.getItem('game');
    for (const [contents, cause] of [
      ['{"version":3,"name":"another program"}', 'This file is not a backup of this game.'],
      [text.slice(0, -20), 'This backup is incomplete or damaged.'],
      [new Uint8Array([137, 80, 78, 71]), 'This file is not a backup of this game.'],
      [text.replace('"moves":"-"', '"moves":"KSf"'), 'This backup is incomplete or damaged.'],
      [new Uint8Array(10_000_001), 'This file is too large to load.'],
      [text.replace('"version":3', '"version":4'), 'This backup is from a newer version of the game.'],
    ])
      expect(await load(table, contents)).to.equal(`${cause} Nothing was changed.`);
    expect([localStorage.getItem('game'), tallyOf(table)]).to.deep.equal([before, []]);
  });
});

describe('a page without a key', () => {
  for (const panel of ['calendar', 'stats']) {
    it(`says in the panel "${panel}" that nothing is kept`, async () => {
      const table = await mount({ controls: CONTROLS });
      await table.open(panel);
      await until(() => table.dialog.textContent.includes('This site does not keep your results.'));
      await table.set({ storageKey: 'game' });
      if (!table.dialog) await table.open(panel);
      expect(table.dialog.textContent).not.to.contain('does not keep');
    });
  }
});
