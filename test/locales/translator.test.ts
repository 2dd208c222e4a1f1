import { expect } from '@open-wc/testing';
import { languageFor, LANGUAGES } from '../../src/locales/languages.js';
import { panelEnglish } from '../../src/locales/en-panels.js';
import { english as gameEnglish } from '../../src/locales/en.js';
import { Translator } from '../../src/locales/translator.js';

const allEnglish = { ...gameEnglish, ...panelEnglish };
const english = new Translator('en', {}).withEnglish(allEnglish);
const translatorFor = async (locale) =>
  new Translator(locale, (await LANGUAGES[locale.slice(0, 2)]()).messages);

describe('Translator', () => {
  describe('names', () => {
    const queens = {
      es: 'Reina de corazones',
      fr: 'Dame de cœur',
      de: 'Herz Dame',
      pt: 'Dama de copas',
      ja: 'ハートのクイーン',
      zh: '红桃Q',
      ar: 'بنت الكبة',
    };
    for (const [locale, name] of Object.entries(queens)) {
      it(`a card in ${locale}`, async () => {
        expect((await translatorFor(locale)).card('QH')).to.equal(name);
      });
    }

    it('piles, counting the columns from 1', () => {
      const names = ['stock', 'waste', 'foundation-S', 'tableau-0'].map((pile) => english.pile(pile));
      expect(names).to.deep.equal(['Stock', 'Waste', 'Spades foundation', 'Column 1']);
    });

    it('a run by its leading card and the number of others', () => {
      expect(english.run(['TS'])).to.equal('10 of Spades');
      expect(english.run(['TS', '9H'])).to.equal('10 of Spades and 1 more card');
      expect(english.run(['TS', '9H', '8C'])).to.equal('10 of Spades and 2 more cards');
    });

    it('several cards as the language lists things', async () => {
      const german = await translatorFor('de');
      expect(german.cards(['AS', '2H', 'KD'])).to.equal('Pik Ass, Herz 2 und Karo König');
    });
  });

  describe('plurals', () => {
    const drawCounts = (t, counts) => counts.map((count) => t.text('drawCount', { count }));

    it('follow the language, which may count 0 as singular', async () => {
      expect(drawCounts(english, [0, 1, 2])).to.eql(['0 cards', '1 card', '2 cards']);
      expect(drawCounts(await translatorFor('fr'), [0, 1, 2])).to.eql(['0 carte', '1 carte', '2 cartes']);
      expect(drawCounts(await translatorFor('ja'), [1, 2])).to.eql(['1枚', '2枚']);
    });

    it('take all six forms in Arabic', async () => {
      expect(drawCounts(await translatorFor('ar-u-nu-latn'), [0, 1, 2, 3, 11, 100])).to.deep.equal([
        'لا أوراق',
        'ورقة واحدة',
        'ورقتان',
        '3 أوراق',
        '11 ورقة',
        '100 ورقة',
      ]);
    });

    it('fall back to the form for other numbers', () => {
      const t = new Translator('en', { passesLeft: { other: '{count} to go' } });
      expect(t.text('passesLeft', { count: 1 })).to.equal('1 to go');
    });
  });

  describe('numbers', () => {
    it('are written the local way, in messages too', () => {
      expect(english.number(23456)).to.equal('23,456');
      expect(new Translator('de', {}).text('column', { number: 23456 })).to.equal('Column 23.456');
      expect(new Translator('ar-EG', {}).number(52)).to.equal('٥٢');
    });

    it('and dates follow a language that only the host has', () => {
      const t = new Translator('pl', { dailyOf: '{date}' });
      const date = new Date('2026-12-25');
      expect([t.number(23456.5), t.text('dailyOf', { date })]).to.eql(['23\u00a0456,5', '25 grudnia 2026']);
    });

    it('take the digits that are asked for, in times, dates and panels too', () => {
      const t = new Translator('ar-EG', { dailyOf: '{date}' }, 'latn');
      const texts = [t.number(52), t.duration(65_000), t.text('dailyOf', { date: new Date('2026-12-25') })];
      expect(texts).to.eql(['52', '1:05', '25 ديسمبر 2026']);
      expect(t.percent(0.25)).to.include('25');
    });

    it('stay as they are when given as text', () => {
      expect(english.text('column', { number: '23456' })).to.equal('Column 23456');
    });
  });

  describe('durations', () => {
    it('show whole seconds, and hours only from an hour on', () => {
      const times = [0, 999, 9_000, 61_000, 3_599_999, 3_600_000, 36_065_000];
      const shown = ['0:00', '0:00', '0:09', '1:01', '59:59', '1:00:00', '10:01:05'];
      expect(times.map((ms) => english.duration(ms))).to.deep.equal(shown);
    });

    it('are padded with the local zero', () => {
      expect(new Translator('ar-EG', {}).duration(65_000)).to.equal('١:٠٥');
    });
  });

  describe('missing messages', () => {
    const t = new Translator('es', { undo: 'Deshacer', copy: 'Copiar' }).withEnglish(allEnglish);

    it('are given to a copy, and to no other translator', () => {
      const copy = t.withEnglish({ redo: 'Again' });
      expect([copy.text('redo'), copy.text('undo'), t.text('redo')]).to.deep.equal([
        'Again',
        'Deshacer',
        'Redo',
      ]);
    });

    it('are English', () => {
      expect([t.text('undo'), t.text('redo')]).to.deep.equal(['Deshacer', 'Redo']);
    });

    it('keep English plurals, where the language would count 0 or 21 as one, or 1 as many', () => {
      for (const locale of ['fr', 'ru', 'ja']) {
        const full = new Translator(locale, {}).withEnglish(allEnglish);
        const textsOf = (key) => [0, 1, 21].map((count) => full.text(key, { count }));
        expect(textsOf('drawCount'), locale).to.eql(['0 cards', '1 card', '21 cards']);
        expect(textsOf('passesLeft'), locale).to.eql(['0 more passes', '1 more pass', '21 more passes']);
      }
    });

    it('are filled in by later English, which overrides nothing', () => {
      expect([t.locale, t.text('copy'), t.text('cancel')]).to.eql(['es', 'Copiar', 'Cancel']);
    });
  });

  it('takes the direction from the script, named or implied', () => {
    const isRightToLeft = (locale) => new Translator(locale, {}).direction === 'rtl';
    const rightToLeft = ['he', 'iw', 'yi', 'fa-IR', 'ur', 'ps', 'ckb', 'dv', 'pa-PK', 'az-Arab', 'ff-Adlm'];
    const leftToRight = ['pl', 'pa', 'az', 'ku', 'ar-Latn', 'hi', 'tlh', 'qaa'];
    expect([...rightToLeft, ...leftToRight].filter(isRightToLeft)).to.eql(rightToLeft);
  });

  describe('placeholders', () => {
    it('are not expanded again inside a value', () => {
      expect(
        new Translator('en', { figure: '{name}: {value}.' }).text('figure', {
          name: '{value}',
          value: "$& $' {name}",
        }),
      ).to.equal("{value}: $& $' {name}.");
    });

    it('may be repeated, and stay as they are without a value', () => {
      const t = new Translator('en', { column: '{number}/{number} {unknown} {constructor}' });
      expect(t.text('column', { number: 0 })).to.equal('0/0 {unknown} {constructor}');
    });
  });
});

describe('languageFor', () => {
  it('finds a translation by its language', () => {
    const tags = ['es-MX', 'zh-Hans', 'de-CH-1996', 'arn', 'en', 'qaa'];
    expect(tags.map(languageFor)).to.eql(['es', 'zh', 'de', undefined, undefined, undefined]);
  });

  it('prefers one in the script that the tag names or implies', () => {
    const catalog = { ...LANGUAGES };
    Object.assign(LANGUAGES, { 'zh-Hant': LANGUAGES.zh });
    const found = ['zh-TW', 'zh-HK', 'zh-Hant', 'zh', 'zh-SG', 'zh-Hans-TW'].map(languageFor);
    delete LANGUAGES['zh-Hant'];
    Object.assign(LANGUAGES, catalog);
    expect(found).to.eql(['zh-Hant', 'zh-Hant', 'zh-Hant', 'zh', 'zh', 'zh']);
  });
});
