import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { DECK, expectRefusal, positionOf, SUITS } from './support.js';

const TEXT = DECK.join(' ');
const dealOf = (deal) => new KlondikeGame({ deal }).deal;
const withSuits = (signs) => TEXT.replace(/[CDHS]/g, (suit) => signs[SUITS.indexOf(suit)]);

describe('a deal of 52 cards', () => {
  it('is laid out row by row, with the first card of the stock on top', () => {
    const columns = [
      'AC',
      'AD | 2S',
      'AH 3C | 4D',
      'AS 3D 4H | 5H',
      '2C 3H 4S 5S | 6H',
      '2D 3S 5C 6C 6S | 7D',
      '2H 4C 5D 6D 7C 7H | 7S',
    ];
    const stock = DECK.slice(28).reverse().join(' ');
    expect(new KlondikeGame({ deal: DECK }).position).to.deep.equal(positionOf({ stock, columns }));
  });

  const typed = {
    'in lower case': TEXT.toLowerCase(),
    'with 10 for T': TEXT.replaceAll('T', '10'),
    'with suit signs': withSuits('♣♦♥♠'),
    'with hollow suit signs': withSuits('♧♢♡♤'),
    'with the red heart emoji': withSuits(['♣', '♦', '❤\ufe0f', '♠']),
    'with emoji suits': withSuits([...'♣♦♥♠'].map((sign) => `${sign}\ufe0f`)),
    'after a byte-order mark': `\ufeff${TEXT}`,
    'with commas': `${DECK.join(', ')},`,
    'with semicolons': DECK.join(';'),
    'on Windows lines': `\r\n${DECK.join('\r\n')}\r\n`,
    'with tabs and wide or unbreakable spaces': DECK.join('\t\u00a0\u3000'),
    'in full-width letters': TEXT.replace(/\w/g, (letter) =>
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
    ),
    'as JSON': JSON.stringify(DECK),
    'as an array of loosely written cards': DECK.map((card) => ` ${card.replace('T', '10').toLowerCase()} `),
  };
  for (const [how, deal] of Object.entries(typed)) {
    it(`is read ${how}`, () => {
      expect(dealOf(deal)).to.deep.equal(DECK);
    });
  }

  const faulty = [
    ['a missing card', TEXT.replace('7H', ''), 'missing: 7H'],
    ['a card in place of another', TEXT.replace('7H', 'QS'), 'repeated: QS', 'missing: 7H'],
    ['a 53rd card', `${TEXT} 2d`, 'repeated: 2D'],
    ['an unknown card', TEXT.replace('7H', '7X'), '7X'],
    ['a rank of 1', TEXT.replace('AH', '1H'), '1H'],
    ['something that is no card', DECK.with(3, 42), '42'],
    ['no cards at all', '', 'missing'],
  ];
  for (const [fault, deal, ...words] of faulty) {
    it(`is refused for ${fault}, which the error names`, () => {
      expectRefusal(() => dealOf(deal), 'bad-deal', ...words);
    });
  }

  it('is refused unread if it is a list of over 1,000', () => {
    expectRefusal(() => dealOf(Array(1000).fill('AS')), 'bad-deal', 'repeated: AS');
    expectRefusal(() => dealOf(Array(1001).fill('AS')), 'bad-deal', 'A deal is 52 cards');
  });
});

describe('a deal number', () => {
  it('runs from 1 to 2,147,483,647', () => {
    expect([1, 2_147_483_647].map(dealOf)).to.deep.equal([1, 2_147_483_647]);
    for (const deal of [0, -1, 1.5, 2 ** 31, NaN, Infinity, '0', '-3', '1.5', true, {}]) {
      expectRefusal(() => dealOf(deal), 'bad-deal', '2147483647');
    }
  });

  it('may be text', () => {
    expect(['617', ' 617\r\n', '\ufeff0617', '６１７'].map(dealOf)).to.deep.equal([617, 617, 617, 617]);
  });

  it('is never taken for another because of a thousands separator', () => {
    for (const deal of ['1.000', '32.000', '1,000', '1 000', '1.000.000']) {
      expectRefusal(() => dealOf(deal), 'bad-deal', deal, '2147483647');
    }
  });

  it('comes from crypto.getRandomValues when left out, and is never 0', () => {
    const bytes = [0x00, 0xff];
    crypto.getRandomValues = (array) => {
      new Uint8Array(array.buffer).fill(bytes.shift());
      return array;
    };
    try {
      expect(new KlondikeGame().deal).to.equal(2_147_483_647);
    } finally {
      delete crypto.getRandomValues;
    }
  });
});
