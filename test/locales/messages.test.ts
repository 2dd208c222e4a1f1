import { expect } from '@open-wc/testing';
import { DECK } from '../../src/core/cards.js';
import { PILES } from '../../src/core/position.js';
import { assistantEnglish } from '../../src/locales/en-assistant.js';
import { boardEnglish } from '../../src/locales/en-board.js';
import { panelEnglish } from '../../src/locales/en-panels.js';
import { replayEnglish, viewerEnglish } from '../../src/locales/en-replay.js';
import { english as tableEnglish } from '../../src/locales/en.js';
import { LANGUAGE_TAGS, LANGUAGES } from '../../src/locales/languages.js';
import { Translator } from '../../src/locales/translator.js';

const ENGLISH_TABLES = [
  boardEnglish,
  tableEnglish,
  assistantEnglish,
  panelEnglish,
  replayEnglish,
  viewerEnglish,
];
const english = Object.assign({}, ...ENGLISH_TABLES);
const languages = await Promise.all(
  Object.entries(LANGUAGES).map(async ([tag, load]) => [tag, (await load()).messages]),
);

/** The words that a language rightly shares with English. */
const AS_IN_ENGLISH = {
  es: ['normalSpeed', 'windows', 'keyEnter', 'keyEscape'],
  fr: ['pause', 'score', 'windows', 'vegas'],
  de: ['normalSpeed', 'pause', 'windows', 'vegas', 'keyEscape'],
  pt: ['normalSpeed', 'windows', 'vegas', 'keyEnter', 'keyEscape'],
  ja: ['windows', 'keyEnter', 'keyEscape'],
  zh: ['windows', 'keyEscape'],
  ar: ['keyEscape'],
  it: ['windows', 'keyEscape'],
  nl: ['windows', 'vegas', 'keyEnter', 'keyEscape'],
  sv: ['normalSpeed', 'windows', 'vegas', 'keyEnter', 'keyEscape'],
  id: ['normalSpeed', 'rankJ', 'windows', 'vegas', 'keyEnter', 'keyEscape'],
  pl: ['windows', 'vegas', 'keyEnter', 'keyEscape'],
  ru: ['windows', 'keyEnter', 'keyEscape'],
  uk: ['windows', 'keyEnter', 'keyEscape'],
  tr: ['normalSpeed', 'windows', 'vegas', 'keyEnter', 'keyEscape'],
  he: ['windows', 'keyEnter', 'keyEscape'],
  ko: ['windows', 'keyEnter', 'keyEscape'],
  'zh-Hant': ['windows', 'keyEnter', 'keyEscape'],
  hi: ['windows', 'keyEnter', 'keyEscape'],
};

/** Plural categories that stand for a single number, which may therefore be put into words. */
const SPELLED_OUT = { de: ['one'], ar: ['zero', 'one', 'two'] };

const formsOf = (message) => Object.entries(typeof message === 'string' ? { other: message } : message);
const englishText = (key) => english[key].other ?? english[key];
const placeholdersIn = (text) => (text.match(/{\w*}?|}/g) ?? []).sort();
/** The numbers in a text, without their separators. */
const figuresIn = (text) => text.replace(/(?<=\d)[.,\u00a0](?=\d)/g, '').match(/\d+/g) ?? [];

describe('the catalog', () => {
  it('holds twenty languages, English among them', () => {
    expect(['en', ...Object.keys(LANGUAGES)])
      .to.have.members(LANGUAGE_TAGS)
      .and.have.length(20);
  });

  it('has no key in two of the English tables', () => {
    expect(ENGLISH_TABLES.flatMap(Object.keys)).to.deep.equal(Object.keys(english));
  });

  it('writes only Arabic and Hebrew from right to left', () => {
    const isRightToLeft = (locale) => new Translator(locale, {}).direction === 'rtl';
    expect([...Object.keys(LANGUAGES), 'en', 'ar-EG', 'arn'].filter(isRightToLeft)).to.deep.equal([
      'ar',
      'he',
      'ar-EG',
    ]);
  });
});

for (const [tag, messages] of languages) {
  describe(`the messages in ${tag}`, () => {
    const t = new Translator(tag, messages);
    const texts = Object.entries(messages).flatMap(([key, message]) =>
      formsOf(message).map(([category, text]) => ({ key, category, text })),
    );

    it('have exactly the English keys', () => {
      expect(Object.keys(messages)).to.have.members(Object.keys(english));
    });

    it('have the English placeholders', () => {
      for (const { key, category, text } of texts) {
        const matters = (name) => name !== '{count}' || !SPELLED_OUT[tag]?.includes(category);
        expect(placeholdersIn(text).filter(matters), `${key}.${category}`).to.deep.equal(
          placeholdersIn(englishText(key)).filter(matters),
        );
      }
    });

    it('have as many lines as the English, none of them blank or padded', () => {
      for (const { key, text } of texts) {
        const lines = text.split('\n');
        expect(lines, key).to.have.length(englishText(key).split('\n').length);
        for (const line of lines) expect(line, key).to.match(/^\S(.*\S)?$/);
      }
    });

    it('have the plural categories of the language, where the English has plurals', () => {
      const rules = new Intl.PluralRules(tag);
      const needed = [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
      for (const [key, message] of Object.entries(messages)) {
        const categories = formsOf(message).map(([category]) => category);
        if (typeof english[key] === 'string') expect(message, key).to.be.a('string');
        else expect(categories, key).to.include.members(needed);
        expect(rules.resolvedOptions().pluralCategories, key).to.include.members(categories);
      }
    });

    it('leave nothing in English but the listed words', () => {
      const hasWords = (line) => /[a-z]/i.test(line.replace(/{\w+}/g, ''));
      const englishLines = new Set(
        Object.values(english).flatMap((message) => formsOf(message).flatMap(([, text]) => text.split('\n'))),
      );
      const left = texts.filter(({ text }) =>
        text.split('\n').some((line) => hasWords(line) && englishLines.has(line)),
      );
      expect(left.map(({ key }) => key)).to.have.members(AS_IN_ENGLISH[tag]);
    });

    it('keep the figures of the help', () => {
      for (const key of ['goalText', 'classicText', 'windowsText', 'vegasText', 'oddsText']) {
        // Some languages put the smallest numbers into words.
        const figures = figuresIn(english[key]).filter((figure) => Number(figure) > 3);
        expect(figuresIn(messages[key]), key).to.include.members(figures);
      }
    });

    it('keep the letters of the keys', () => {
      expect(messages.tableKeys).to.match(/D.*F.*N.*I.*T.*G/);
    });

    it('call the solver in the help what its button calls it', () => {
      expect(messages.bothKnowCardsText).to.include(messages.solver);
    });

    it('give the toolbar short labels that differ', () => {
      const keys = ['newGame', 'restart', 'undo', 'redo', 'hint', 'solver', 'score', 'time', 'moves'];
      const longest = { ja: 4, zh: 4, 'zh-Hant': 4, ko: 6 }[tag] ?? 11;
      for (const key of keys) expect(messages[key], key).to.have.length.at.most(longest);
      expect(new Set(keys.map((key) => messages[key])).size).to.equal(keys.length);
    });

    it('give each card and each pile a name of its own', () => {
      expect(new Set(DECK.map((card) => t.card(card))).size).to.equal(52);
      expect(new Set(PILES.map((pile) => t.pile(pile))).size).to.equal(13);
    });
  });
}
