// A Rollup plugin for the last build, which lists the files that a page needs offline.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const LIST = 'klondike-files.js';

/** The list is a script and not JSON, because a browser updates a service worker when a script that it imports changes. */
export const fileList = () => ({
  name: 'file-list',
  writeBundle() {
    const isNeeded = (name) => name.endsWith('.js') && !name.endsWith('.standalone.js') && name !== LIST;
    const files = readdirSync('dist').filter(isNeeded).sort();
    const hash = createHash('sha256').update(
      files.map((name) => readFileSync(`dist/${name}`, 'utf8')).join(),
    );
    const list = { version: hash.digest('hex').slice(0, 12), files };
    writeFileSync(`dist/${LIST}`, `globalThis.klondikeFiles = ${JSON.stringify(list, null, 2)};\n`);
  },
});
