// The manual's recipe for accounts. A guest's games stay in this browser, and a user's are kept by the server.

function accountStorage(user) {
  let etag;
  async function request(options) {
    const url = `/api/records/${encodeURIComponent(user)}`;
    const response = await fetch(url, { cache: 'no-store', redirect: 'error', ...options });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  }
  return {
    async getItem() {
      const response = await request();
      const text = response.status === 204 ? null : await response.text();
      etag = response.headers.get('ETag');
      return text;
    },
    setItem: (key, body) => request({ method: 'PUT', body, headers: { 'If-Match': etag } }),
  };
}

const GUEST = 'klondike-portal-guest';

export function showPlayer(table, user) {
  table.storageKey = user ? `solitaire:${user}` : GUEST;
  table.storage = user ? accountStorage(user) : undefined;
  const guest = user && localStorage.getItem(GUEST);
  if (!guest) return;
  // After the error `storage` the games wait on this device for this user. After any other, none was added.
  table.importRecord(guest).catch(({ code }) => code === 'storage' || localStorage.setItem(GUEST, guest));
  localStorage.removeItem(GUEST);
}
