// The Rollup plugin that keeps lazy chunks from importing one another.
//
// Firefox remembers a failed import, so a chunk is tried again under another address. A chunk that imported
// it by the first address could then never load. So each lazy chunk gets its own copy of what it would share.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** `file` and the modules of ours that it imports at once. */
function importedBy(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/\b(?:from|import) '(\..+?)'/g)) {
    importedBy(resolve(dirname(file), path), found);
  }
  return found;
}

export function separateChunks(entry) {
  const firstLoad = importedBy(resolve(entry));
  return {
    name: 'separate-chunks',
    resolveId(path, importer) {
      if (!path.startsWith('.') || !importer || importer.includes('node_modules')) return null;
      const [from, chunk = from] = importer.split('?');
      const file = resolve(dirname(from), path);
      return firstLoad.has(file) ? file : `${file}?${chunk}`;
    },
    resolveDynamicImport: (path, importer) =>
      typeof path === 'string' ? resolve(dirname(importer.split('?')[0]), path) : null,
    load: (id) => (id.includes('?') ? readFileSync(id.split('?')[0], 'utf8') : null),
  };
}
