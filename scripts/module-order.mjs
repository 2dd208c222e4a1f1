// A Rollup plugin that puts like modules side by side in the first file, as gzip looks back only 32 kB for repeats.
import { relative } from 'node:path';

/** Folders, and the ending of `*.styles.js`. A module's own imports still come before it, so only the size changes. */
const GROUPS = 'node_modules core notation record model locales tags styles cards board chrome'.split(' ');

const isIn = (group, path) =>
  relative('.', path)
    .split(/[./\\]/)
    .includes(group);

async function addStaticImports(rollup, ids, found) {
  for (const id of ids) {
    if (found.has(id)) continue;
    found.add(id);
    await addStaticImports(rollup, (await rollup.load({ id, resolveDependencies: true })).importedIds, found);
  }
  return found;
}

export const moduleOrder = () => ({
  name: 'module-order',
  async transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    const sources = this.parse(code).body.flatMap(({ source }) => source?.value ?? []);
    const imported = await Promise.all(sources.map(async (source) => (await this.resolve(source, id)).id));
    const modules = [...(await addStaticImports(this, imported, new Set()))];
    const ordered = GROUPS.flatMap((group) => modules.filter((path) => isIn(group, path)));
    // They go on the first line, which keeps the source map true.
    return { code: ordered.map((path) => `import ${JSON.stringify(path)};`).join('') + code, map: null };
  },
});
