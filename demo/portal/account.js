// Signing in and out. A browser has one player at a time, in all its tabs.
import { post } from '../api.js';
import { byId, onSubmit, write } from '../dom.js';
import { accountKey, tidyName } from '../names.js';
import { stored } from '../stored.js';
import { showPlayer } from './player.js';

const SESSION_KEY = 'klondike-portal';
const RETRY_MS = 3000;
const session = stored('localStorage', SESSION_KEY);

function say(text, isFault = false) {
  write('account-status', text);
  byId('account-status').classList.toggle('fault', isFault);
}

/** There is no password to check, so only a refusal stops a sign-in, and a server that is down does not. */
async function accountOf(typed) {
  try {
    const { isNew, ...account } = await post('api/accounts', { name: typed });
    return { account, greeting: isNew ? 'Your account is ready.' : 'Welcome back.' };
  } catch (error) {
    const name = tidyName(typed);
    if (!name || ['bad-name', 'full', 'too-large'].includes(error.code)) throw error;
    const greeting = 'The server did not answer. Your games wait in this browser until it does.';
    return { account: { name, key: await accountKey(name) }, greeting, isWaiting: true };
  }
}

export function connectAccount(table) {
  let shown;

  function show(account) {
    shown = account?.key;
    // The other parts of the page drop what they show of the last player.
    document.dispatchEvent(new Event('player-change'));
    byId('sign-in').hidden = !!account;
    byId('sign-out').hidden = !account;
    byId('name').value = '';
    write('player', account?.name ?? '');
    say('');
    // A browser that refuses `localStorage` has no guest's games to move.
    return showPlayer(table, account?.key).catch(console.warn);
  }

  /** The table keeps trying by itself, and `flush()` tells when it has got through. */
  async function sayWhenStored(key) {
    const isStored = () =>
      table.flush().then(
        () => true,
        () => false,
      );
    while (shown === key && !(await isStored()))
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (shown === key) say('The server has your games now.');
  }

  async function signIn() {
    try {
      const { account, greeting, isWaiting } = await accountOf(byId('name').value);
      await show(account);
      session.update({ account });
      await table.ready;
      say(greeting);
      byId('account-status').focus();
      if (isWaiting) void sayWhenStored(account.key);
    } catch (error) {
      say(error.message, true);
    }
  }

  async function signOut() {
    table.flush().catch(() => {
      if (!shown)
        say('You are playing as a guest. Your latest moves wait in this browser until you sign in again.');
    });
    show(undefined);
    session.update({ account: undefined });
    say('You are playing as a guest.');
    byId('name').focus();
  }

  function followSession() {
    const { account } = session.read();
    if (account?.key !== shown) show(account);
  }

  addEventListener('storage', ({ key }) => [SESSION_KEY, null].includes(key) && followSession());
  // A page that the Back button brings back has missed the `storage` events.
  addEventListener('pageshow', followSession);
  onSubmit(byId('sign-in'), signIn);
  onSubmit(byId('sign-out'), signOut);
  show(session.read().account);
}
