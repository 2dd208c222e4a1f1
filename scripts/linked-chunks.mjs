// A Rollup output plugin that lets src/loading/import-module.ts fetch and link the chunks. A chunk that imported the
// first file by name would download it again if its address had a query, and could never retry another chunk.
import { parseAst } from 'rollup/parseAst';

const isImport = ({ type }) => type === 'ImportDeclaration';
const isExport = ({ type }) => type === 'ExportNamedDeclaration';
const braces = (items) => `{ ${items.join(', ')} }`;

const patternOf = ({ specifiers }) =>
  braces(specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`));
const objectOf = (specifiers) =>
  braces(specifiers.map(({ exported, local }) => `${exported.name}: ${local.name}`));

/** Rollup gives each import and export a line of its own, so emptying those keeps the source map true. */
const without = (code, nodes) =>
  nodes.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code);

/** Rollup gives names of one or two letters to what the first file exports only for the chunks. */
const isPublic = ({ exported }) => exported.name.length > 2;

/** The first file keeps its public exports, and the chunks get all of them as an object. */
function renderFirstFile(code, body) {
  const exports = body.filter(isExport);
  const specifiers = exports.flatMap((node) => node.specifiers);
  const kept = specifiers.filter(isPublic).map(({ exported, local }) => `${local.name} as ${exported.name}`);
  return `${without(code, exports)}\nconst FIRST_FILE = ${objectOf(specifiers)};\nexport ${braces(kept)};`;
}

function renderLazyChunk(code, body, isFirstFile) {
  const [imports, exports] = [body.filter(isImport), body.filter(isExport)];
  const first = imports.find(({ source }) => isFirstFile(source.value));
  const others = imports.filter((node) => node !== first);
  const needs = JSON.stringify(others.map(({ source }) => source.value));
  const parameters = [first ? patternOf(first) : '_', ...others.map(patternOf)];
  const result = objectOf(exports.flatMap((node) => node.specifiers));
  const rest = without(code, [...imports, ...exports]);
  return `export const needs = ${needs}; export function run(${parameters.join(', ')}) { ${rest}\nreturn ${result}; }`;
}

export const linkedChunks = () => ({
  name: 'linked-chunks',
  // `() => import('./module.js')` becomes `(load) => load('./chunk-hash.js')`, by way of a mark of the same length.
  renderDynamicImport: ({ targetModuleId }) => (targetModuleId ? { left: '__load__(', right: ')' } : null),
  renderChunk(marked, { isEntry, name }, _, { chunks }) {
    const code = marked.replaceAll('() => __load__(', '(load) => load(');
    if (code.includes('__load__('))
      this.error(`An import() in ${name} is not one of the importers of a Loader.`);
    const { body } = parseAst(code);
    const isFirstFile = (path) => chunks[path.replace('./', '')].isEntry;
    return {
      code: isEntry ? renderFirstFile(code, body) : renderLazyChunk(code, body, isFirstFile),
      map: null,
    };
  },
});
