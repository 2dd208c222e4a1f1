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

/** The first file keeps its public exports, and the chunks get all of them as an object. */
function renderFirstFile(code, body, publicNames) {
  const exports = body.filter(isExport);
  const specifiers = exports.flatMap((node) => node.specifiers);
  const kept = specifiers
    .filter(({ exported }) => publicNames.includes(exported.name))
    .map(({ exported, local }) => `${local.name} as ${exported.name}`);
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
  // `import('./module.js')` becomes `('./chunk-hash.js')`.
  renderDynamicImport: ({ targetModuleId }) => (targetModuleId ? { left: '(', right: ')' } : null),
  renderChunk(code, { isEntry, facadeModuleId }, _, { chunks }) {
    const { body } = parseAst(code);
    const isFirstFile = (path) => chunks[path.replace('./', '')].isEntry;
    const publicNames = isEntry && Object.values(this.getModuleInfo(facadeModuleId).exportedBindings).flat();
    return {
      code: isEntry ? renderFirstFile(code, body, publicNames) : renderLazyChunk(code, body, isFirstFile),
      map: null,
    };
  },
});
