import { expect } from '@open-wc/testing';
import { KlondikeSolitaire } from '../../src/index.js';
import { click } from '../support/input.js';
import { closePanel, PANELS } from '../support/panels.js';
import { MIDGAME } from '../support/positions.js';
import { mountGame, until } from '../support/table.js';

const { modules } = await (await fetch('/custom-elements.json')).json();
const [manifest] = modules[0].declarations;
const namesOf = (kind) => manifest[kind].map(({ name }) => name);

describe('the manifest', () => {
  it('has the attributes that the element observes, and members that it has', () => {
    expect([...KlondikeSolitaire.observedAttributes, 'lang']).to.have.members(namesOf('attributes'));
    expect(namesOf('members').filter((name) => !(name in KlondikeSolitaire.prototype))).to.deep.equal([]);
  });

  it("gives each attribute's values, and not the name of a type", () => {
    const types = Object.fromEntries(manifest.attributes.map(({ name, type }) => [name, type.text]));
    expect(types).to.include({ draw: '1 | 3', 'undo-limit': "number | 'unlimited'", sound: 'boolean' });
    for (const type of Object.values<string>(types).flatMap((text) => text.split(' | ')))
      expect(type).to.match(/^(string|number|boolean|\d+|'[\w-]+')$/);
  });

  it('gives defaults of custom properties that change nothing when they are set', async () => {
    const table = await mountGame({ position: MIDGAME, passes: 2 });
    await table.open('settings');
    const looks = () =>
      [table.el, ...table.all('[part]')].map((node) => {
        const { background, color, boxShadow, borderRadius, outlineColor, fontFamily } =
          getComputedStyle(node);
        return [background, color, boxShadow, borderRadius, outlineColor, fontFamily].join();
      });
    const before = looks();
    const withDefault = manifest.cssProperties.filter((property) => property.default);
    for (const property of withDefault) table.el.style.setProperty(property.name, property.default);
    expect(withDefault.length).to.be.above(8);
    expect(looks()).to.deep.equal(before);
  });

  it('has every part, slot and custom property in use', async () => {
    const table = await mountGame({ position: MIDGAME, passes: 2 }, {}, { width: 800 });
    const parts = new Set();
    const slots = new Set();
    const collect = () => {
      for (const { part } of table.all('[part]')) part.forEach((name) => parts.add(name));
      for (const { name } of table.all('slot')) slots.add(name);
    };
    await until(() => table.find('.gold'));
    await table.el.hint();
    await click(table.card('9S'));
    collect();
    await table.play('draw');
    for (const open of Object.values(PANELS)) {
      const panel = await open(table);
      collect();
      await closePanel(table, panel);
    }
    expect(parts.size).to.be.above(80);
    expect(namesOf('cssParts')).to.include.members([...parts]);
    expect([...slots]).to.have.members(namesOf('slots'));

    const css = table.el.shadowRoot.adoptedStyleSheets.flatMap(({ cssRules }) =>
      [...cssRules].map(({ cssText }) => cssText),
    );
    expect([...new Set(css.join().match(/--klondike-[\w-]+/g))]).to.have.members(namesOf('cssProperties'));
  });
});
