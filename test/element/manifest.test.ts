import { expect } from '@open-wc/testing';
import { KlondikeSolitaire } from '../../src/index.js';
import { click } from '../support/input.js';
import { LAST_MOVE, MIDGAME } from '../support/positions.js';
import { home, mountGame, until } from '../support/table.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const namesOf = (kind) => modules[0].declarations[0][kind].map(({ name }) => name);

describe('the manifest', () => {
  it('has the attributes that the element observes, and members that it has', () => {
    expect([...KlondikeSolitaire.observedAttributes, 'lang']).to.have.members(namesOf('attributes'));
    expect(namesOf('members').filter((name) => !(name in KlondikeSolitaire.prototype))).to.deep.equal([]);
  });

  it('has every part, slot and custom property in use', async () => {
    const table = await mountGame({ position: MIDGAME, passes: 2 });
    const parts = new Set();
    const collect = () => table.all('[part]').forEach(({ part }) => part.forEach((name) => parts.add(name)));
    await until(() => table.find('.gold'));
    await table.el.hint();
    await click(table.card('9S'));
    collect();
    await table.play('draw');
    for (const panel of ['settings', 'help']) {
      await table.open(panel);
      collect();
      await table.click('close', 'dialog');
    }
    await table.set({ game: new table.game.constructor({ position: LAST_MOVE }) });
    collect();
    await table.play(home('KS'));
    await until(() => table.find('[part=cascade]'));
    await table.open('stats');
    collect();
    expect(parts.size).to.be.above(80);
    expect(namesOf('cssParts')).to.include.members([...parts]);
    expect(table.all('slot').map(({ name }) => name)).to.have.members(namesOf('slots'));

    const css = table.el.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) =>
      [...cssRules].map(({ cssText }) => cssText),
    );
    expect([...new Set(css.join().match(/--klondike-[\w-]+/g))]).to.have.members(namesOf('cssProperties'));
  });
});
