// The Rollup plugin that minifies the bundle's chunks.
import { minifySync } from 'oxc-minify';
import { minify as terser } from 'terser';

/** The commonest letters come first, as they pack best. */
const LETTERS = [...'etnriaosclupdfhmgyvbxwkjqz'];
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((last) => LETTERS.map((first) => first + last))];

/** Members of @lit/context's controllers. The context protocol is in its events, and has none of these. */
const CONTEXT_NAMES = [
  'addCallback',
  'attachListeners',
  'clearCallbacks',
  'consumerHost',
  'dispatchRequest',
  'disposer',
  'initialValue',
  'onContextRequest',
  'onProviderRequest',
  'provided',
  'setValue',
  'subscriptions',
  'unsubscribe',
  'updateObservers',
];

/** Every name under which a syntax tree reads or defines a property. */
function propertiesIn(node) {
  if (typeof node !== 'object' || !node) return [];
  const key = node.key ?? node.property;
  return [...(key ? [key.name ?? key.value] : []), ...Object.values(node).flatMap(propertiesIn)];
}

/**
 * Gives one short name, in all chunks, to each of `ownNames` that no dependency mentions, and to Lit's private
 * members. The most used ones get the shortest.
 */
function shortNames(ownNames, modules) {
  const dependencies = modules.filter(({ id }) => id.includes('node_modules'));
  const foreign = new Set(dependencies.flatMap(({ code }) => code?.match(/[\w$]+/g) ?? []));
  const canShorten = (name) =>
    foreign.has(name) ? name.startsWith('_$') || CONTEXT_NAMES.includes(name) : ownNames.includes(name);
  const uses = new Map();
  for (const name of modules.flatMap(({ ast }) => propertiesIn(ast)))
    uses.set(name, (uses.get(name) ?? 0) + 1);
  const names = [...uses.keys()].filter(canShorten).sort((a, b) => uses.get(b) - uses.get(a));
  const free = SHORT_NAMES.filter((name) => !uses.has(name));
  return Object.fromEntries(names.map((name, index) => [name, free[index]]));
}

export function minify(ownNames = []) {
  let cache;
  return {
    name: 'minify',
    buildEnd() {
      const modules = [...this.getModuleIds()].sort().map((id) => this.getModuleInfo(id));
      cache = shortNames(ownNames, modules);
    },
    async renderChunk(source, { fileName }) {
      // Terser folds the most code away. Oxc numbers private names class by class, which packs better.
      const folded = await terser(source, {
        module: true,
        ecma: 2022,
        mangle: false,
        compress: { passes: 2 },
      });
      const include = new RegExp(`^(${Object.keys(cache).join('|').replaceAll('$', '\\$')})$`);
      const options = { module: true, compress: { target: 'es2022' }, mangleProps: { include, cache } };
      const { code, errors } = minifySync(fileName, folded.code, options);
      return errors.length ? this.error(errors[0].message) : code;
    },
  };
}
