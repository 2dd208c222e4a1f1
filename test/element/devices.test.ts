import { expect } from '@open-wc/testing';
import { fakeClock } from '../support/clock.js';
import { Device, FINGERS, SCREEN_READERS } from '../support/devices.js';
import { LAST_MOVE, MIDGAME } from '../support/positions.js';
import { home, mountGame, toColumn } from '../support/table.js';

const stockOf = (table) => table.find('[data-pile=stock] [role=button]');

describe('the events of a finger', () => {
  for (const [name, events] of Object.entries(FINGERS)) {
    it(`make the moves that were meant, from ${name}`, async () => {
      const table = await mountGame({ position: MIDGAME });
      const device = new Device(events, table.card('KH'));
      const tap = (element, pauseMs) => device.activate(element, pauseMs, true);
      await tap(table.card('AS'));
      await tap(table.card('AS'), 100);
      await tap(table.card('9S'));
      await tap(table.card('TH'));
      for (let taps = 0; taps < 3; taps++) await tap(stockOf(table), 100);
      await device.settle();
      expect(table.game.history).to.deep.equal([home('AS'), toColumn('9S', 5), 'draw', 'draw', 'draw']);
      expect(table.selected).to.deep.equal([]);
    });

    it(`press a button once, from ${name}`, async () => {
      const clock = fakeClock();
      const table = await mountGame({ position: MIDGAME });
      await table.play('draw', 'draw', 'draw');
      const device = new Device(events, table.card('KH'));
      await device.activate(table.button('undo'));
      await clock.tick(500);
      await device.settle();
      expect(table.game.moveCount).to.equal(2);
    });

    it(`do not end the cascade that their move has begun, from ${name}`, async () => {
      const table = await mountGame({ position: LAST_MOVE }, { 'no-auto-complete': '' });
      const device = new Device(events, table.card('KH'));
      await device.activate(table.card('KS'), 1000, true);
      await device.activate(table.card('QS'), 1000, true);
      await device.settle();
      expect([table.game.status, !!table.find('[part=cascade]')]).to.deep.equal(['won', true]);
    });
  }
});

describe('the events of a screen reader', () => {
  for (const [name, events] of Object.entries(SCREEN_READERS)) {
    it(`press each thing once, also a covered card, from ${name}`, async () => {
      const table = await mountGame({ position: MIDGAME });
      const device = new Device(events, table.card('7C'));
      await device.activate(table.card('9S'));
      expect(table.selected).to.deep.equal(['9S', '8H', '7C']);
      await device.activate(table.card('TH'));
      device.elsewhere = table.card('KH');
      for (const element of [stockOf(table), stockOf(table), table.button('undo')])
        await device.activate(element);
      expect([table.game.history, table.selected]).to.deep.equal([[toColumn('9S', 5), 'draw'], []]);
    });
  }
});
