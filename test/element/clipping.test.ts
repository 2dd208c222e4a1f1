import { expect } from '@open-wc/testing';
import { LANGUAGE_TAGS } from '../../src/locales/languages.js';
import { clippedIn } from '../support/clipping.js';
import { fakeClock } from '../support/clock.js';
import { devTools } from '../support/input.js';
import { isLongRun } from '../support/long.js';
import { closePanel, PANELS } from '../support/panels.js';
import { mount, until } from '../support/table.js';

const PHONE = { width: 320, height: 568 };
const SCREENS = [PHONE, { width: 750, height: 300 }];
/** At 200% zoom a screen has half as many CSS pixels each way. */
const ZOOMED = [1, 2].flatMap((zoom) =>
  SCREENS.map(({ width, height }) => ({ width: width / zoom, height: height / zoom, zoom })),
);
const SIZES = [...ZOOMED, { ...PHONE, zoom: 1, largePrint: true }];

describe('every panel is whole', () => {
  beforeEach(() => fakeClock('Date').setTime('2026-12-25T12:00'));

  // Fields have larger text on a touch screen.
  before(async () => {
    await devTools('Emulation.setTouchEmulationEnabled', { enabled: true });
    await until(() => matchMedia('(pointer: coarse)').matches);
  });
  after(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: false }));

  // In the short run five languages take one size each. In the long run all take large print, and the others in turn.
  for (const [index, lang] of (isLongRun ? LANGUAGE_TAGS : ['ru', 'ar', 'de', 'en', 'nl']).entries()) {
    for (const size of isLongRun ? [SIZES.at(-1), ZOOMED[index % ZOOMED.length]] : [SIZES[index]]) {
      it(`in ${lang} at ${size.width} by ${size.height}${size.largePrint ? ' in large print' : ''}`, async () => {
        const table = await mount({ lang, 'large-print': !!size.largePrint }, size);
        await until(() => table.find(`[lang|=${lang}]`));
        const faults = [];
        for (const [name, open] of Object.entries(PANELS)) {
          const panel = await open(table);
          const found = clippedIn(panel, { allowsBrokenWords: size.zoom > 1 });
          const mustNotScroll = size.zoom === 1 && !size.largePrint && !panel.matches('.panel');
          if (mustNotScroll && panel.scrollHeight > panel.clientHeight) found.push('it scrolls');
          faults.push(...found.map((fault) => `${name}: ${fault}`));
          await closePanel(table, panel);
        }
        expect(faults).to.deep.equal([]);
      });
    }
  }
});

describe('the search for clipped text', () => {
  for (const [part, style, fault] of [
    ['select', 'flex: none; min-width: 0; width: 70px; white-space: pre', 'cut off in a list: 3 cards'],
    ['error', 'white-space: nowrap', 'cut off: “03/04/2026”'],
    ['heading', 'height: 8px; overflow: hidden', 'cut off: Playing'],
    ['dialog-title', 'width: 40px', 'broken: Settings'],
    ['dialog', 'max-height: none', 'outside the table'],
  ]) {
    it(`finds "${fault}" when a host squeezes the ${part}`, async () => {
      const table = await mount({}, PHONE);
      const panel = await PANELS.settings(table);
      expect(clippedIn(panel)).to.deep.equal([]);
      table.find(`[part~=${part}]`).style.cssText = style;
      expect(clippedIn(panel).join('\n')).to.contain(fault);
    });
  }
});
