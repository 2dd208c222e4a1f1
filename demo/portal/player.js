// A guest's games stay in this browser, and a user's are kept by the server.
import { httpStorage } from '../dist/lib/http-storage.js';

const GUEST = 'klondike-portal-guest';
const USER = 'solitaire:';
const storage = httpStorage((key) =>
  key === GUEST ? null : `/api/records/${encodeURIComponent(key.slice(USER.length))}`,
);

/** Shows a user's games, or else the guest's. Whoever signs in takes over what was played as a guest. */
export async function showPlayer(table, user) {
  // The page has the guest's latest second, and whatever a full `localStorage` has refused.
  const onPage = user && table.storageKey === GUEST && (await table.exportRecord().catch(() => null));
  table.storage = storage;
  table.storageKey = user ? USER + user : GUEST;
  const guest = user && (onPage || localStorage.getItem(GUEST));
  if (!guest) return;
  // After the error `storage` the games wait on this device for this user. After any other, none was added.
  table.importRecord(guest).catch(({ code }) => code === 'storage' || localStorage.setItem(GUEST, guest));
  localStorage.removeItem(GUEST);
}
