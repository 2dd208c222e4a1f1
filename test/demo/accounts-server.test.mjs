import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Accounts } from '../../demo/server/accounts.mjs';
import { startSite } from './support.mjs';

async function call({ url }, method, path, body) {
  const response = await fetch(`${url}/api/${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

/** As the manual's recipe reads and writes a record. */
async function read({ url }, key) {
  const response = await fetch(`${url}/api/records/${key}`);
  return { status: response.status, etag: response.headers.get('etag'), text: await response.text() };
}

async function write(site, key, body, etag) {
  const headers = { 'if-match': etag ?? (await read(site, key)).etag };
  return (await fetch(`${site.url}/api/records/${key}`, { method: 'PUT', body, headers })).status;
}

const signIn = (site, name) => call(site, 'POST', 'accounts', JSON.stringify({ name }));

describe('the portal’s accounts', () => {
  it('give one record to every spelling of a name, and another to another name', async (test) => {
    const site = await startSite(test);
    const { key, isNew } = await signIn(site, 'King’s Café');
    assert.deepEqual([isNew, (await read(site, key)).status], [true, 204]);
    await write(site, key, 'any text, é');
    for (const name of [" KING'S\u00a0CAFE\u0301 ", 'ｋｉｎｇ’ｓ café']) {
      const again = await signIn(site, name);
      assert.deepEqual([again.key, again.isNew], [key, false]);
    }
    assert.equal((await read(site, key)).text, 'any text, é');
    assert.notEqual((await signIn(site, 'Queen’s Café')).key, key);
  });

  it('refuse a bad name, and a record that is too large or not text, which leaves the last one', async (test) => {
    const site = await startSite(test);
    for (const name of [undefined, ' ', 'x'.repeat(31)])
      assert.equal((await signIn(site, name)).code, 'bad-name');
    const { key } = await signIn(site, 'Sam');
    assert.equal(await write(site, key, 'x'.repeat(500_000)), 204);
    assert.equal(await write(site, key, 'y'.repeat(500_001)), 413);
    assert.equal(await write(site, key, Buffer.from([233])), 400);
    assert.equal((await read(site, key)).text, 'x'.repeat(500_000));
  });

  it('refuse a write over a text that its writer has not read, the first one too', async (test) => {
    const site = await startSite(test);
    const { key } = await signIn(site, 'Sam');
    const { etag } = await read(site, key);
    assert.deepEqual(
      [await write(site, key, 'first', etag), await write(site, key, 'stale', etag)],
      [204, 412],
    );
    assert.equal((await call(site, 'PUT', `records/${key}`, 'blind')).status, 428);
    assert.equal((await read(site, key)).text, 'first');
  });

  it('take no new name when there are 500, and keep all of those', async () => {
    const accounts = new Accounts();
    const store = (key, text) => accounts.write(key, text, accounts.read(key).etag);
    for (let count = 1; count <= 500; count++) store((await accounts.signIn(`No. ${count}`)).key, 'old');
    await assert.rejects(accounts.signIn('Late'), /room for 500 accounts/);
    assert.throws(() => store('another key', 'text'), /room for 500 accounts/);
    const { key } = await accounts.signIn('No. 1');
    store(key, 'new');
    assert.equal(accounts.read(key).text, 'new');
  });
});
