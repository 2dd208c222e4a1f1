import { expect } from '@open-wc/testing';
import { LANGUAGE_TAGS } from '../../src/locales/languages.js';
import { isLongRun } from '../support/long.js';
import { MIDGAME } from '../support/positions.js';
import { create, frames, home, mount, mountGame, page, show, until } from '../support/table.js';

const undoLabel = (table) => table.button('undo').textContent.trim();
const messagesOf = async (language) => (await import(`../../src/locales/${language}.ts`)).messages;

async function speaks(table, language) {
  const { undo } = await messagesOf(language);
  await until(() => undoLabel(table) === undo);
}

describe('the language', () => {
  for (const language of isLongRun ? LANGUAGE_TAGS.slice(1) : ['de', 'ru', 'ja', 'ar']) {
    it(`${language} reaches cards, announcements and help, and its toolbar fits from 320 px up`, async () => {
      const messages = await messagesOf(language);
      const table = await mountGame({ position: MIDGAME }, { lang: language }, { width: 320, height: 568 });
      await speaks(table, language);
      const sizes = [1700, 900, 600, 420, 320].map((width) => [width, true]);
      for (const width of [1320, 900, 825, 750, 700, 600, 320]) sizes.push([width, false]);
      for (const [width, largePrint] of sizes) {
        table.el.style.width = `${width}px`;
        await table.set({ largePrint });
        await frames();
        const cut = table
          .all('[part~=play] [part=label]')
          .filter((label) => label.scrollWidth > label.clientWidth);
        expect(
          cut.map((label) => label.textContent),
          `${width} px, large print: ${largePrint}`,
        ).to.deep.equal([]);
      }
      const name = table.card('AS').ariaLabel.split(/[,،、，]/)[0];
      expect(name).to.contain(messages.suitS);
      await table.play(home('AS'));
      expect(table.said).to.contain(name).and.not.contain('Moved');
      await table.open('help');
      expect(table.dialog.textContent).to.contain(messages.goalText);
      expect(table.dialog.closest('[lang]').lang).to.equal(language);
      expect(getComputedStyle(table.dialog).direction).to.equal(
        ['ar', 'he'].includes(language) ? 'rtl' : 'ltr',
      );
      expect(table.pile('tableau-0').offsetLeft).to.be.below(table.pile('tableau-6').offsetLeft);
    });
  }

  it('is per element, finds `es` for `es-MX`, and falls back to English', async () => {
    const tables = await Promise.all(
      ['es-MX', ' FR_ca ', 'tlh', 'constructor', '!?'].map((lang) => mount({ lang })),
    );
    await speaks(tables[0], 'es');
    await speaks(tables[1], 'fr');
    expect(tables.slice(2).map(undoLabel)).to.deep.equal(['Undo', 'Undo', 'Undo']);
    expect(tables.flatMap((table) => table.heard('error'))).to.deep.equal([]);
  });

  it('follows the nearest ancestor, through a shadow root, without costing the game', async () => {
    page().lang = 'de';
    const root = page().appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
    const table = await show(create(), root);
    await table.play('draw');
    await speaks(table, 'de');
    page().lang = 'ja';
    await speaks(table, 'ja');
    table.el.lang = 'en-GB';
    await until(() => undoLabel(table) === 'Undo');
    expect(table.game.moveCount).to.equal(1);
  });

  it('takes the host’s messages over its own, always as text', async () => {
    const table = await mount({ lang: 'es' });
    const markup = '<img src="x" onerror="alert(1)">';
    await table.set({
      messages: { undo: markup, goalText: markup, pileCards: { other: '$& {count} {oops}' } },
    });
    await table.open('help');
    expect([undoLabel(table), table.find('dialog p').textContent]).to.deep.equal([markup, markup]);
    expect(table.find('img')).to.be.null;
    expect(table.pile('stock').ariaLabel).to.equal('$& 24 {oops}');
  });
});
