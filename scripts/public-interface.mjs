// Compares the built package with public-interface.json. A recorded name that has gone is a broken promise, and
// a new one is a promise made by accident until `--record` adds it. Nothing here ever takes a name away.
import { readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const RECORD = 'public-interface.json';
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const namesOf = (items) => items.map(({ name }) => name);

const { exports } = readJson('package.json');
const entries = Object.entries(exports).filter(([, file]) => /^\.\/dist\/lib\//.test(file));
const typesOf = (file) => file.replace(/\.js$/, '.d.ts');
const program = ts.createProgram(
  entries.map(([, file]) => typesOf(file)),
  { module: ts.ModuleKind.NodeNext },
);
const checker = program.getTypeChecker();
const exportsOf = (file) =>
  checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(typesOf(file))));

/** The members of an exported class or type that this package declares. */
function membersOf(symbol) {
  const type = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(symbol));
  // A member that a mapped type has renamed has no declarations.
  const isOwn = ({ declarations = [] }) =>
    declarations.every((node) => !node.getSourceFile().fileName.includes('node_modules'));
  return namesOf(checker.getPropertiesOfType(type).filter(isOwn)).filter((name) => /^[a-z]/.test(name));
}

const [element, viewer] = readJson('custom-elements.json').modules.flatMap(
  ({ declarations }) => declarations,
);
const present = {
  entries: Object.keys(exports),
  ...Object.fromEntries(entries.map(([entry, file]) => [`exports of ${entry}`, namesOf(exportsOf(file))])),
  ...Object.fromEntries(
    exportsOf(exports['.'])
      .filter(({ name }) => !/^Klondike(Solitaire|Props)$/.test(name))
      .map((symbol) => [`members of ${symbol.name}`, membersOf(symbol)]),
  ),
  ...Object.fromEntries(
    ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssStates', 'cssProperties'].map((kind) => [
      `${kind} of the element`,
      namesOf(element[kind]),
    ]),
  ),
  ...Object.fromEntries(
    ['attributes', 'members', 'events', 'cssParts', 'cssProperties'].map((kind) => [
      `${kind} of the viewer`,
      namesOf(viewer[kind]),
    ]),
  ),
};

const recorded = readJson(RECORD);
const onlyIn = (a, b) =>
  Object.entries(a).flatMap(([group, names]) =>
    names.filter((name) => !b[group]?.includes(name)).map((name) => [group, name]),
  );

if (process.argv.includes('--record')) {
  for (const [group, name] of onlyIn(present, recorded))
    recorded[group] = [...(recorded[group] ?? []), name].sort();
  writeFileSync(RECORD, `${JSON.stringify(recorded, null, 2)}\n`);
}
const faults = [
  ...onlyIn(recorded, present).map(([group, name]) => `"${name}" has gone from the ${group}.`),
  ...onlyIn(present, recorded).map(
    ([group, name]) => `"${name}" is new in the ${group}: run "npm run interface -- --record".`,
  ),
];
console.log(faults.join('\n') || `All ${Object.values(recorded).flat().length} recorded names are there.`);
if (faults.length) process.exitCode = 1;
