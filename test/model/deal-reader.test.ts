import { expect } from '@open-wc/testing';
import { KlondikeGame } from '../../src/core/index.js';
import { LANGUAGE_TAGS } from '../../src/locales/languages.js';
import { readDealRequest } from '../../src/model/deal-reader.js';

/** Deal 1 in PySolFC's text form. */
const BOARD = `Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
QH
<7H> TS
<5D> <9S> 5C
<JC> <KC> <KH> 4C
<9H> <KD> <QC> <KS> 3C
<2D> <5H> <AD> <2S> <QD> AH
<JD> <7C> <5S> <3H> <9D> <JS> AS
`;
const CARDS = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
const DIGITS = CARDS.map((_, index) => String((index >> 2) + 1).padStart(2, '0') + ((index % 4) + 1)).join(
  '',
);

function refusalOf(typed) {
  try {
    return { read: readDealRequest(typed) };
  } catch (error) {
    return error;
  }
}

describe('the reader of deals', () => {
  const SPELLINGS = [
    [
      1234,
      '1234',
      ' #1234 ',
      '# 1 234',
      '1,234',
      '1.234',
      '1’234',
      '١٢٣٤',
      '\u200f۱۲۳۴',
      '１２３４',
      '№ 1234',
      'Nº1234',
    ],
    [1234567, '1\u202f234\u202f567', '12,34,567', '١٬٢٣٤٬٥٦٧', '+1234567', '0001234567'],
    [32004, 'ms32004', 'MS 32004'],
    ['daily', ' Daily '],
    [
      '2026-01-05',
      '2026-1-5',
      '2026/01/05',
      '2026. 1. 5.',
      '2026年1月5日',
      '5 Jan 2026',
      'January 5th, 2026',
      '２０２６－１－５',
    ],
    [
      '2026-12-25',
      '25.12.2026',
      '12/25/2026',
      '25-12-2026',
      '٢٠٢٦/١٢/٢٥',
      'Friday, 25 December 2026',
      '25 DÉC. 2026',
    ],
    ['2027-04-04', '04/04/2027'],
    ['2026-02-03', '3 fevrier 2026'],
    [
      CARDS,
      CARDS.join(' '),
      CARDS.join(', ').toLowerCase(),
      DIGITS,
      DIGITS.replace(/.../g, '$& '),
      `${DIGITS}\r\n`,
    ],
    [CARDS, CARDS.join(' ').replaceAll('S', '♠️').replaceAll('T', '10'), JSON.stringify(CARDS)],
  ];
  for (const [deal, ...spellings] of SPELLINGS) {
    for (const typed of spellings) {
      it(`reads ${JSON.stringify(typed).slice(0, 40)}`, () =>
        expect(readDealRequest(typed)).to.deep.equal(deal));
    }
  }

  it('reads a date of each month as each of our languages writes it', () => {
    for (const tag of [...LANGUAGE_TAGS, 'en-GB', 'ar-EG', 'pt-PT', 'hi-u-nu-deva']) {
      for (const month of ['long', 'short']) {
        const format = new Intl.DateTimeFormat(tag, {
          year: 'numeric',
          month,
          day: 'numeric',
          timeZone: 'UTC',
        });
        for (let index = 0; index < 12; index++) {
          const date = new Date(Date.UTC(2027, index, 14));
          expect(readDealRequest(format.format(date)), format.format(date)).to.equal(
            date.toJSON().slice(0, 10),
          );
        }
      }
    }
  });

  it('lays out a board of PySolFC as its number is laid out, however the lines end', () => {
    const { position } = new KlondikeGame({ deal: 1 });
    const pasted = [
      BOARD,
      BOARD.replaceAll('\n', '\r\n'),
      BOARD.replaceAll('\n', ''),
      BOARD.replace(/T(?=[CDHS])/g, '10'),
    ];
    for (const text of pasted) {
      expect(new KlondikeGame({ deal: readDealRequest(text) }).position).to.deep.equal(position);
    }
  });

  for (const [typed, problem, cause] of [
    ['03/04/2026', 'ambiguousDate', 'is ambiguous'],
    ['2026-02-30', 'dateOutOfRange', 'is not a date from 2026-01-01'],
    ['31 December 2025', 'dateOutOfRange', 'is not a date from 2026-01-01'],
    ['25/12/26', 'badDeal', 'with its year'],
    ['25 December', 'badDeal', 'with its year'],
    ['1 jui 2026', 'badDeal', 'is not a deal'],
    ...['-5', '1.5', '12,34', '1e3', '0x10', 'five'].map((text) => [text, 'badDeal', 'is not a deal']),
    ['0', 'badDealNumber', 'from 1 to 2147483647'],
    ['2147483648', 'badDealNumber', 'from 1 to 2147483647'],
    [DIGITS.slice(0, 150), 'badCards', 'it has 150'],
    [`145${DIGITS.slice(3)}`, 'badCards', '"145" is not a card'],
    [CARDS.slice(1).join(' '), 'badCards', 'missing: AC'],
    [BOARD.replace(' <9S>', ''), 'badCards', 'is not a whole Klondike board'],
    [BOARD.replace('QH', 'QS'), 'badCards', 'repeated: QS; missing: QH'],
  ]) {
    it(`refuses ${JSON.stringify(typed).slice(0, 30)} as ${problem}, and quotes it as typed`, () => {
      const error = refusalOf(typed);
      expect(error).to.include({ code: 'bad-deal', problem });
      expect(error.message).to.include(cause).and.include(JSON.stringify(typed).slice(0, 50));
    });
  }

  it('refuses a huge text unread', () => {
    expect(refusalOf('\ufdfa'.repeat(1e6)).message).to.include('a text of 1000000 characters');
  });
});
