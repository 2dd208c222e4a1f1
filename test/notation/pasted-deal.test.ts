import { expect } from '@open-wc/testing';
import { readPastedDeal } from '../../src/chrome/panels/pasted-deal.js';
import { sharedText, winOfGame } from '../../src/chrome/panels/share.js';
import { DECK } from '../../src/core/cards.js';
import { initialPosition } from '../../src/core/deals.js';
import { KlondikeGame } from '../../src/core/game.js';
import { english as tableEnglish } from '../../src/locales/en.js';
import { panelEnglish } from '../../src/locales/en-panels.js';
import { LANGUAGES } from '../../src/locales/languages.js';
import { Translator } from '../../src/locales/translator.js';
import { LAST_MOVE } from '../support/positions.js';

const english = new Translator('en', {}).withEnglish({ ...tableEnglish, ...panelEnglish });
const translators = await Promise.all(
  Object.entries(LANGUAGES).map(async ([tag, load]) => new Translator(tag, (await load()).messages, 'latn')),
);
const sharers = [
  english,
  ...translators,
  new Translator('ar', (await LANGUAGES.ar()).messages, 'arab'),
  new Translator('hi', (await LANGUAGES.hi()).messages, 'deva'),
  // A host's own language.
  new Translator('cy', {}).withEnglish({ ...tableEnglish, ...panelEnglish }),
];
const LINK = 'https://example.com/?deal={deal}&draw={draw}';
const read = (text, t = english, shareUrl = undefined) =>
  readPastedDeal(text, t, { shareUrl, today: '2026-12-25' });

function problemOf(text) {
  try {
    return read(text);
  } catch (error) {
    return error.problem ?? error.message;
  }
}

describe('a deal that is pasted', () => {
  it('can follow its name, in the table’s language', () => {
    for (const text of ['Deal 617', 'deal #617', 'Game No. 617', 'This is deal 617', 'Deal: 617'])
      expect(read(text), text).to.deep.equal({ deal: 617 });
    for (const t of translators)
      expect(read(t.text('shareDeal', { number: '617' }), t), t.locale).to.deep.equal({ deal: 617 });
    expect(problemOf('December 25')).to.equal('badDeal');
  });

  it('can be what Share writes in any language and digits, with or without its line breaks', () => {
    for (const t of sharers) {
      for (const deal of [1, 3, 2026, '2026-01-03', '2026-11-01']) {
        const date = typeof deal === 'string' ? deal : undefined;
        const draw = String(deal).endsWith('3') ? 1 : 3;
        const win = winOfGame(new KlondikeGame({ deal: date ? 617 : deal, draw }), date);
        // An old day has no figures.
        for (const shared of [win, { ...win, figures: undefined, isAssisted: true }].slice(0, date ? 2 : 1)) {
          const text = sharedText(shared, t, 3, LINK);
          for (const pasted of [text, text.replaceAll('\n', ' ')])
            expect(read(pasted), pasted).to.deep.equal({ deal, rules: { draw } });
        }
      }
    }
  });

  it('can be what Share writes of a deck or a position, which has no number', () => {
    const rules = { draw: 3, passes: 2, scoring: 'vegas' };
    for (const t of sharers) {
      for (const start of [{ deal: DECK }, { position: LAST_MOVE }]) {
        const game = new KlondikeGame({ ...start, ...rules });
        for (const link of [LINK, undefined]) {
          const text = sharedText(winOfGame(game, undefined), t, 0, link);
          const { rules: pasted, ...pastedStart } = read(text);
          expect(pasted, text).to.deep.equal(rules);
          expect(new KlondikeGame(pastedStart).position, text).to.deep.equal(game.position);
        }
      }
    }
  });

  it('can be a link alone, which gives its rules too', () => {
    const link = 'example.com/play?deal=617&date=&draw=3&passes=2&scoring=vegas&undo-limit=0';
    const rules = { draw: 3, passes: 2, scoring: 'vegas', undoLimit: 0 };
    for (const text of [
      link,
      `https://${link}&utm_source=mail#top`,
      `Try this one (https://${link}).`,
      `<https://${link.replaceAll('&', '&amp;')}>`,
      `Try this deal: https://${link}`,
      link.replace('?', '#'),
      `Klondike solitaire · Deal 617\nDraw 3 · Moves 118\nhttps://${link}`,
    ])
      expect(read(text), text).to.deep.equal({ deal: 617, rules });
    expect(read('https://example.com/may/?deal=2026&draw=3').deal).to.equal(2026);
    expect(read(link.replace('date=', 'date=2026-12-25')).deal).to.equal('2026-12-25');
    expect(read(link.replace('date=', 'date=2026-12-26')).deal).to.equal(617);
    expect(problemOf(link.replace('draw=3', 'draw=2'))).to.contain('"draw=2"');
    expect(problemOf(link.replace('617', '0'))).to.equal('badDealNumber');
    expect(problemOf(link.replace('617', ''))).to.equal('badDeal');
  });

  it('can be a link of any shape that this page’s `share-url` makes', () => {
    for (const shareUrl of [
      'https://example.com/jeu é/{deal}-{draw}/{date}',
      '?n={deal}&t={date}&d={draw}',
      '#/{date}/{deal}{draw}',
    ]) {
      for (const date of [undefined, '2026-11-01']) {
        const text = sharedText(
          winOfGame(new KlondikeGame({ deal: 617, draw: 3 }), date),
          english,
          0,
          shareUrl,
        );
        const link = text.split('\n').at(-1);
        expect(read(link, english, shareUrl), link).to.deep.equal({ deal: date ?? 617, rules: { draw: 3 } });
      }
    }
  });

  it('can be a deck under a comment, after a label or in a link', () => {
    const deck = DECK.join(' ');
    for (const text of [
      `# Dealt as\n${deck}`,
      `Deal: ${deck}`,
      `# hard\nDeal:\n${deck}`,
      `/?deal=${encodeURI(deck)}&draw=1`,
    ])
      expect(read(text).deal, text).to.deep.equal(DECK);
  });

  it('can be a board of Solvitaire or lonelybot, whose stock is drawn from its end', () => {
    const position = initialPosition(617);
    const written = (card) => card.replace('T', '10');
    const columns = position.tableau.map(({ down, up }) => [
      ...down.map((card) => written(card[0] + card[1].toLowerCase())),
      ...up.map(written),
    ]);
    const board = {
      'tableau piles': columns,
      stock: position.stock.map(written),
      foundation: [[], [], [], []],
    };
    expect(initialPosition(read(JSON.stringify(board, null, 1)).deal)).to.deep.equal(position);
    expect(problemOf(JSON.stringify({ piles: columns, talon: board.stock }))).to.equal('unknownLayout');
    expect(problemOf(DECK.slice(1).join(' '))).to.equal('badCards');
  });

  it('can be a game as text, which gives its start and the rules that it names', () => {
    expect(read('Deal: 14\nMoves: 7S-8D')).to.deep.equal({ deal: 14, rules: {} });
    expect(read('Deal: 14\nDraw: 3').rules).to.deep.equal({
      draw: 3,
      passes: 'unlimited',
      scoring: 'classic',
    });
    expect(read('1: KS\nFoundations: KC KD KH QS\nMoves: KS-F').position.tableau[0].up).to.deep.equal(['KS']);
    expect(problemOf('Deal: 14\nMoves: 7S-F')).to.contain('Line 2');
  });
});
