import { expect } from '@open-wc/testing';
import { httpStorage } from '../../src/http-storage.js';

const URL_OF = (key) => (key === 'guest' ? null : `/records/${key}`);
const failure = (promise) => promise.then(expect.fail, ({ message }) => message);
const record = (text, etag = '"1"') => new Response(text, { status: text ? 200 : 204, headers: { etag } });
const status = (code) => new Response(null, { status: code });

describe('httpStorage', () => {
  const realFetch = fetch;
  let answers, requests;
  beforeEach(() => {
    [answers, requests] = [[], []];
    window.fetch = async (url, init) => (requests.push({ url, ...init }), answers.shift());
  });
  afterEach(() => {
    window.fetch = realFetch;
    localStorage.clear();
  });

  it('keeps a key without an address on the device, at once', () => {
    const storage = httpStorage(URL_OF);
    storage.setItem('guest', 'text');
    expect([storage.getItem('guest'), localStorage.guest, requests]).to.deep.equal(['text', 'text', []]);
  });

  it('writes each key with its own ETag, as the server sent it, and with the host’s options', async () => {
    const storage = httpStorage(URL_OF, { credentials: 'include', headers: { 'X-Token': 't' } });
    const etags = { ann: '"a"', bob: 'W/"b"', cy: '"c-gzip"' };
    answers = Object.values(etags).map((etag) => record(null, etag));
    for (const key in etags) expect(await storage.getItem(key)).to.be.null;
    answers = [status(204), status(204), status(204)];
    for (const key in etags) await storage.setItem(key, key);
    expect(
      requests.slice(3).map(({ url, body, headers }) => [url, body, headers.get('If-Match')].join(' ')),
    ).to.deep.equal(['/records/ann ann "a"', '/records/bob bob "b"', '/records/cy cy "c"']);
    expect(requests.every((one) => one.credentials === 'include' && one.headers.has('X-Token'))).to.be.true;
  });

  it('believes a write that is answered with 200 only when it can read it back', async () => {
    const storage = httpStorage(URL_OF);
    answers = [record('old'), status(200), record('new'), status(200), record('new')];
    await storage.getItem('ann');
    await storage.setItem('ann', 'new');
    expect(await failure(storage.setItem('ann', 'newer'))).to.include('200, but the record was not stored');
  });

  it('names the cause of each failure', async () => {
    const storage = httpStorage(URL_OF);
    answers = [status(204), status(404), { type: 'opaqueredirect' }];
    for (const cause of ['without an ETag', 'GET /records/ann was answered with 404', 'a redirect'])
      expect(await failure(storage.getItem('ann'))).to.include(cause);
    expect(await failure(storage.setItem('ann', 'text'))).to.include('must be read before');
    expect(() => httpStorage(() => undefined).getItem('ann')).to.throw('neither an address nor null');
  });
});
