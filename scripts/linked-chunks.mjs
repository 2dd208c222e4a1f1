// A Rollup plugin that lets src/loading/import-chunk.ts fetch and link the chunks. A chunk that imported the first
// file by name would download it again if its address had a query, and could never retry another chunk.
import { resolve } from 'node:path';
import { parseAst } from 'rollup/parseAst';

const LINKER = resolve('dist/lib/loading/import-chunk.js');
/** The first file exports the linker under this name, and every chunk calls it so. */
const IMPORT = '__importChunk';

const isImport = ({ type }) => type === 'ImportDeclaration';
const isExport = ({ type }) => type === 'ExportNamedDeclaration';
const braces = (items) => `{ ${items.join(', ')} }`;

/** Maps each name that a chunk exports to its name inside that chunk. */
const exportsOf = (body) =>
  new Map(
    body
      .filter(isExport)
      .flatMap(({ specifiers }) => specifiers.map(({ exported, local }) => [exported.name, local.name])),
  );

/** Rollup gives each import and export a line of its own, so emptying those keeps the source map true. */
const withoutLinks = (code, body) =>
  body
    .filter((node) => isImport(node) || isExport(node))
    .reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), code);

/** The first file keeps its public exports, and the chunks get all of them as an array. */
function renderFirstFile(code, body, { exports }, publicNames) {
  const locals = exportsOf(body);
  const kept = publicNames.map((name) => `${locals.get(name)} as ${name}`);
  return `${withoutLinks(code, body).replaceAll(IMPORT, locals.get(IMPORT))}
const FIRST_FILE = [${exports.map((name) => locals.get(name)).join(', ')}];
export ${braces(kept)};`;
}

function renderLazyChunk(code, body, firstFile) {
  const imports = body.filter(isImport);
  const first = imports.find(({ source }) => source.value === `./${firstFile.fileName}`);
  const others = imports.filter((node) => node !== first);
  const pairsOf = (node) => node?.specifiers.map(({ imported, local }) => [imported.name, local.name]) ?? [];
  // A chunk that takes nothing from the first file, such as a language, comes out the same for both tags.
  const fromFirst = [...pairsOf(first), ...(code.includes(IMPORT) ? [[IMPORT, IMPORT]] : [])];
  const objectOf = (pairs) => braces(pairs.map(([key, local]) => `${key}: ${local}`));
  const parameters = [
    fromFirst.map(([name, local]) => [firstFile.exports.indexOf(name), local]),
    ...others.map(pairsOf),
  ].map(objectOf);
  const needs = JSON.stringify(others.map(({ source }) => source.value));
  return `export const needs = ${needs}; export function run(${parameters.join(', ')}) { ${withoutLinks(code, body)}
return ${objectOf([...exportsOf(body)])}; }`;
}

/** The names that a module of the source exports, those of its `export *` included. */
async function namesExportedBy(rollup, id) {
  const lists = Object.entries(rollup.getModuleInfo(id).exportedBindings).flatMap(([source, names]) =>
    names.map(async (name) =>
      name === '*' ? namesExportedBy(rollup, (await rollup.resolve(source, id)).id) : name,
    ),
  );
  return (await Promise.all(lists)).flat();
}

export const linkedChunks = () => ({
  name: 'linked-chunks',
  transform(code, id) {
    if (!this.getModuleInfo(id).isEntry) return null;
    return {
      code: `${code}\nexport { importChunk as ${IMPORT} } from ${JSON.stringify(LINKER)};`,
      map: null,
    };
  },
  renderDynamicImport: ({ targetModuleId }) => (targetModuleId ? { left: `${IMPORT}(`, right: ')' } : null),
  async renderChunk(code, { isEntry }, _, { chunks }) {
    const { body } = parseAst(code);
    const firstFile = Object.values(chunks).find((chunk) => chunk.isEntry);
    if (!isEntry) return { code: renderLazyChunk(code, body, firstFile), map: null };
    const publicNames = (await namesExportedBy(this, firstFile.facadeModuleId)).filter(
      (name) => name !== IMPORT,
    );
    return { code: renderFirstFile(code, body, firstFile, publicNames), map: null };
  },
});
