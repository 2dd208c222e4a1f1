// A player who cannot see the page. All that it knows comes from Orca's speech, and all that it does is press keys.
import assert from 'node:assert/strict';

const MAX_PRESSES = 40;
const MAX_MOVES = 400;
const CARD = /\w+ of (?:Clubs|Diamonds|Hearts|Spades)/g;

export function playerAt({ press, hear }) {
  /** Presses `key` until Orca says `wanted`. Each press is answered by `answer`. */
  async function pressUntil(key, answer, wanted) {
    for (let presses = 0; presses < MAX_PRESSES; presses++) {
      const heard = await press(key, answer);
      if (heard.includes(wanted)) return heard;
    }
    assert.fail(`${key} never led to "${wanted}"`);
  }

  async function goToCard(card, pile) {
    const column = /^Column (\d)$/.exec(pile)?.[1];
    await press(column ?? 'w');
    if (pile.endsWith('foundation')) await pressUntil('Right', 'push button', card);
    const cards = (await press('i', new RegExp(`${pile}[^|]*: .*${card}`))).split(': ').at(-1).match(CARD);
    if (cards.at(-1) !== card) await pressUntil('Up', ' of ', card);
  }

  /** Asks for a hint and makes that move. It returns what was said of the move. */
  async function followHint() {
    const hint = await press('h', /Hint: .*\./);
    const [, card, from, to] = /Hint: move (.*?) from (.*?) to (.*?)\./.exec(hint) ?? [];
    if (!card) return press('d', /Drew|Waste turned over/);
    await goToCard(card, from);
    if (to.endsWith('foundation')) return press('f', `Moved ${card} to ${to}`);
    await pressUntil('n', 'legal move', to);
    return press('Return', `Moved ${card}`);
  }

  return {
    /** Tabs, forwards or with `shift+Tab`, until Orca names `name`. */
    tabTo: (name, key = 'Tab') => pressUntil(key, /push button|check box|radio button|combo box|entry/, name),
    pressUntil,

    /** Plays until the game is won, and returns the number of moves that the player made. */
    async win() {
      for (let moves = 1; moves < MAX_MOVES; moves++) {
        if (!/Finishing the game for you|You won/.test(await followHint())) continue;
        await hear('You won!');
        return moves;
      }
      assert.fail(`No win in ${MAX_MOVES} moves`);
    },
  };
}
