import { expect } from '@open-wc/testing';
import { planDeal, planNewGame } from '../../src/model/deal-policy.js';

const TODAY = '2026-12-25';
const RULES = { draw: 1, passes: 'unlimited', scoring: 'classic', undoLimit: 20 };
const DRAW_3 = { ...RULES, draw: 3 };
const SETTINGS = { ...RULES, passes: null, winnable: false, sound: false };
const KEEP = { type: 'keep' };

const request = ({ deal, storageKey, controls, ...settings } = {}) => ({
  deal,
  storageKey,
  controls,
  settings: { ...SETTINGS, ...settings },
});

/** It serves both as a stored game and as the one on the table. */
const game = (deal, { rules = RULES, askedFor = null, originRules = rules, status = 'playing' } = {}) => ({
  rules,
  status,
  saved: { start: { deal }, rules },
  origin: { deal: askedFor, rules: originRules },
});

const INPUTS = { playerSettings: {}, storedGames: [], today: TODAY };
const atLoad = (options, inputs) => planDeal({ ...INPUTS, request: request(options), ...inputs });
const afterChange = (before, after, inputs) =>
  atLoad(after, { previous: request(before), current: game(1), hasRendered: true, ...inputs });

const dealing = (deal, rules = RULES) => ({ type: 'deal', rules, deal });

describe('the deal policy', () => {
  describe('when the page loads', () => {
    it('shuffles, deals, looks up or searches, as the host asks', () => {
      expect(atLoad({})).to.deep.equal(dealing(undefined));
      expect(atLoad({ deal: 7, draw: 3, winnable: true })).to.deep.equal(dealing(7, DRAW_3));
      expect(atLoad({ deal: 'daily' })).to.deep.equal({ type: 'daily', rules: RULES, date: TODAY });
      expect(atLoad({ deal: '2026-01-02' })).to.include({ type: 'daily', date: '2026-01-02' });
      expect(atLoad({ winnable: true })).to.deep.equal({ type: 'search', rules: RULES });
    });

    it('puts the player’s settings over the host’s, unless they are locked', () => {
      const playerSettings = { draw: 3 };
      expect(atLoad({}, { playerSettings }).rules.draw).to.equal(3);
      expect(atLoad({ controls: 'undo' }, { playerSettings }).rules.draw).to.equal(1);
    });

    it('keeps an assigned game, whatever is asked for or stored', () => {
      const inputs = { choice: 'assigned', previous: request(), storedGames: [game(5)] };
      expect(atLoad({ deal: 5, draw: 3, storageKey: 'k' }, inputs)).to.deep.equal(KEEP);
    });

    it('lets a later attribute replace the game of newGame()', () => {
      const inputs = { choice: 'new-game', previous: request() };
      expect(atLoad({ storageKey: 'k' }, { ...inputs, storedGames: [game(5)] })).to.deep.equal(KEEP);
      expect(atLoad({ deal: 3 }, inputs)).to.deep.equal(dealing(3));
    });
  });

  describe('with stored games', () => {
    const resumed = (options, ...storedGames) =>
      storedGames.indexOf(atLoad({ storageKey: 'k', ...options }, { storedGames }).game);

    it('resumes the last one played if any shuffle will do', () => {
      expect(resumed({ winnable: true }, game(5), game(6))).to.equal(0);
    });

    it('resumes one that is the requested deal, or was dealt while that was requested', () => {
      expect(resumed({ deal: 6 }, game(5), game(6))).to.equal(1);
      expect(resumed({ deal: 6 }, game(9, { askedFor: 6 }))).to.equal(0);
      expect(resumed({ deal: 6 }, game(5), game(6, { rules: DRAW_3 }))).to.equal(-1);
    });

    it('compares `daily` by its date', () => {
      expect(resumed({ deal: 'daily' }, game(5, { askedFor: '2026-12-24' }))).to.equal(-1);
      expect(resumed({ deal: 'daily' }, game(5, { askedFor: TODAY }))).to.equal(0);
    });

    it('resumes none that was dealt under other rules if the settings are locked', () => {
      expect(resumed({}, game(5, { rules: DRAW_3 }))).to.equal(0);
      expect(resumed({ controls: 'undo' }, game(5, { rules: DRAW_3 }), game(6))).to.equal(1);
    });

    it('resumes a deal with no move only under the rules that it was dealt for', () => {
      expect(resumed({}, game(5, { status: 'ready' }))).to.equal(0);
      expect(resumed({ draw: 3 }, game(5, { status: 'ready' }))).to.equal(-1);
    });

    it('waits while they are being read, unless the host has chosen a game', () => {
      const unread = { storedGames: undefined };
      expect(atLoad({ storageKey: 'k' }, unread)).to.deep.equal({ type: 'wait' });
      expect(afterChange({}, { storageKey: 'k' }, { ...unread, choice: 'assigned' })).to.deep.equal(KEEP);
    });

    it('resumes when the key changes, but not for a later request', () => {
      const storedGames = [game(5)];
      expect(afterChange({}, { storageKey: 'k' }, { storedGames }).type).to.equal('resume');
      const key = { storageKey: 'k' };
      expect(afterChange(key, { ...key, deal: 5 }, { storedGames })).to.deep.equal(dealing(5));
    });
  });

  describe('on a live table', () => {
    it('keeps the game for the same request, a preference, or `controls` alone', () => {
      expect(afterChange({ deal: ['AS', 'KS'] }, { deal: ['AS', 'KS'] })).to.deep.equal(KEEP);
      expect(afterChange({}, { sound: true, controls: 'undo settings' })).to.deep.equal(KEEP);
      expect(afterChange({ deal: 5 }, { deal: 5, winnable: true })).to.deep.equal(KEEP);
      expect(afterChange({ controls: 'undo' }, {}, { playerSettings: { draw: 3 } })).to.deep.equal(KEEP);
    });

    it('deals for a new deal or rule, unless the player has overridden that rule', () => {
      expect(afterChange({}, { draw: 3 })).to.deep.equal(dealing(undefined, DRAW_3));
      expect(afterChange({ deal: 5 }, { deal: 6 })).to.deep.equal(dealing(6));
      expect(afterChange({}, { draw: 3 }, { playerSettings: { draw: 1 } })).to.deep.equal(KEEP);
    });

    it('lets the last of an assignment and a request win', () => {
      expect(afterChange({}, {}, { choice: 'assigned' })).to.deep.equal(KEEP);
      expect(afterChange({}, { deal: 6 }, { choice: 'assigned' })).to.deep.equal(dealing(6));
    });

    it('takes the game along to a first key or to none, but not from one key to another', () => {
      expect(afterChange({}, { storageKey: 'a' })).to.deep.equal(KEEP);
      expect(afterChange({ storageKey: 'a' }, {})).to.deep.equal(KEEP);
      expect(afterChange({ storageKey: 'a' }, { storageKey: 'b' })).to.deep.equal(dealing(undefined));
    });

    it('deals when the settings are locked over a game that has the player’s rules, and over no other', () => {
      const locking = (current) =>
        afterChange({}, { controls: 'undo' }, { current, playerSettings: { draw: 3 } });
      expect(locking(game(5, { rules: DRAW_3 }))).to.deep.equal(dealing(undefined));
      expect(locking(game(5))).to.deep.equal(KEEP);
      expect(locking(game(5, { rules: DRAW_3, originRules: RULES }))).to.deep.equal(KEEP);
    });
  });

  describe('for a new game', () => {
    it('puts the given rules over the settings, and derives the passes from them', () => {
      const { rules } = planNewGame({ draw: 3, scoring: 'vegas' }, SETTINGS, TODAY);
      expect(rules).to.deep.equal({ draw: 3, passes: 3, scoring: 'vegas', undoLimit: 20 });
    });

    it('searches only for a shuffle that must be winnable', () => {
      const typeOf = (options) => planNewGame(options, { ...SETTINGS, winnable: true }, TODAY).type;
      expect([{}, { winnable: false }, { deal: 4 }].map(typeOf)).to.deep.equal(['search', 'deal', 'deal']);
    });
  });
});
