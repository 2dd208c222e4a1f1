import { expect } from '@open-wc/testing';
import { CONTROLS } from '../../src/model/options.js';
import { press } from '../support/input.js';
import { mount, until } from '../support/table.js';

async function helpWith(attributes) {
  const table = await mount({ scoring: 'vegas', ...attributes });
  await table.open('help');
  return {
    text: table
      .all('dialog :is(p, li, dd)')
      .map((item) => item.textContent)
      .join('\n'),
    keys: table.all('dialog kbd').map((key) => key.textContent),
  };
}

const without = (...left) => ({ controls: CONTROLS.filter((control) => !left.includes(control)).join(' ') });

/** The controls, the words by which Help mentions them, and their keys. */
const MENTIONS = [
  [['hint'], /hint/i, ['H']],
  [['solver'], /Can I win/, []],
  [['hint', 'solver'], /knows? the hidden/, ['H']],
  [['undo'], /undo/i, ['U', 'Z']],
  [['redo'], /redo/i, ['R', 'Y']],
  [['collect'], /collect|right-click/i, ['C']],
  [['pause'], /pause/i, ['P']],
  [['daily'], /daily/i, []],
  [['calendar'], /calendar/i, []],
  [['review'], /review/i, []],
  [['stats'], /statistics/i, []],
  [['settings'], /Put safe cards away for me/, []],
  [['score', 'time', 'moves'], /read Score/, ['G']],
];

describe('the help', () => {
  for (const [controls, words, keys] of MENTIONS) {
    it(`mentions ${controls.join(' and ')} only to a player who has that`, async () => {
      const [whole, cut] = [await helpWith({}), await helpWith(without(...controls))];
      expect(whole.text).to.match(words);
      expect(cut.text).not.to.match(words);
      expect(whole.keys.filter((key) => !cut.keys.includes(key))).to.deep.equal(keys);
    });
  }

  it('still says that the one aid that is left knows the hidden cards', async () => {
    expect((await helpWith(without('solver'))).text).to.contain('“Hint” knows the hidden cards');
    expect((await helpWith(without('hint'))).text).to.contain('“Can I win?” knows the hidden cards');
  });

  it('says that with fair hints nothing knows the hidden cards', async () => {
    const { text } = await helpWith({ hints: 'fair' });
    expect(text)
      .to.contain('Fair hints know only')
      .and.not.match(/knows? the hidden cards/);
    expect((await helpWith({ hints: 'fair', ...without('hint') })).text).not.to.match(/hint/i);
  });

  it('leaves out undo and redo where the rules forbid them', async () => {
    expect((await helpWith({ 'undo-limit': 0 })).text).not.to.match(/undo|redo/i);
  });

  it('leaves out the same lines when a host gives a text more lines or fewer', async () => {
    const table = await mount(without('undo'));
    await table.set({ messages: { strategyText: 'a\nb\nc\nd\nFifth', variantsText: 'One line' } });
    await table.open('help');
    expect(table.dialog.textContent).to.contain('Fifth').and.contain('The daily deal').and.not.match(/undo/i);
  });

  it('opens on the question mark, and lists that key', async () => {
    const table = await mount();
    table.button('hint').focus();
    await press('?');
    await until(() => table.find('[part~=help-dialog]'));
    expect(table.all('kbd').map((key) => key.textContent)).to.include('?');
  });

  it('describes auto-collect where the host has switched it on', async () => {
    expect((await helpWith({ controls: 'help', 'auto-collect': '' })).text).to.contain('no longer need');
  });
});
