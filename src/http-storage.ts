/** Keeps each player's record on the host's server. It imports nothing at run time, so any page can load this one file. */
import type { KlondikeStorage } from './record/storage-sync.js';

export type { KlondikeStorage };

/** The address of a key's record, or `null` to keep that record in `localStorage`. */
export type UrlOf = (key: string) => string | URL | null;

/** A proxy that compresses an answer marks its ETag as weak (nginx) or adds a suffix (Apache), and the server knows neither form. */
const asTheServerSentIt = (etag: string): string => etag.replace(/^W\//, '').replace(/-gzip"$/, '"');

/**
 * A storage for every player of a site. `GET` gives a record, or 204 if there is none, with an `ETag`. `PUT` replaces
 * it if `If-Match` is that `ETag`. `init` is passed to `fetch`.
 */
export function httpStorage(urlOf: UrlOf, init: RequestInit = {}): KlondikeStorage {
  const etags = new Map<string, string>();

  async function request(method: string, url: string, body: string | null = null): Promise<Response> {
    const headers = new Headers(init.headers);
    if (body !== null) headers.set('If-Match', etags.get(url)!);
    const response = await fetch(url, {
      cache: 'no-store',
      redirect: 'manual',
      ...init,
      method,
      headers,
      body,
    });
    if (response.ok) return response;
    const answer = response.type === 'opaqueredirect' ? 'a redirect' : response.status;
    throw new Error(`${method} ${url} was answered with ${answer}.`);
  }

  async function read(url: string): Promise<string | null> {
    const response = await request('GET', url);
    const text = response.status === 204 ? null : await response.text();
    const etag = response.headers.get('ETag');
    if (!etag)
      throw new Error(
        `GET ${url} was answered without an ETag. From another origin, it needs Access-Control-Expose-Headers: ETag.`,
      );
    etags.set(url, asTheServerSentIt(etag));
    return text;
  }

  async function write(url: string, text: string): Promise<void> {
    if (!etags.has(url)) throw new Error(`${url} must be read before it is written.`);
    const { status } = await request('PUT', url, text);
    // A login page answers with 200 too, so only 204 is taken on trust.
    if (status !== 204 && (await read(url)) !== text)
      throw new Error(`PUT ${url} was answered with ${status}, but the record was not stored.`);
  }

  function addressOf(key: string): string | null {
    const url: unknown = urlOf(key);
    if (url === null) return url;
    if (url instanceof URL || (url && typeof url === 'string')) return String(url);
    throw new TypeError(`httpStorage was given neither an address nor null for the key "${key}".`);
  }

  return {
    getItem(key) {
      const url = addressOf(key);
      return url === null ? localStorage.getItem(key) : read(url);
    },
    setItem(key, text) {
      const url = addressOf(key);
      return url === null ? localStorage.setItem(key, text) : write(url, text);
    },
  };
}
