// Lists the property names that the bundle may shorten: those that only the element's own parts can know of.
import ts from 'typescript';

/** What these files declare reaches a host, a stored text, the worker or generated data. */
const PUBLIC = new RegExp(
  `src/(${[
    'klondike-solitaire',
    'core/(changes|errors|game|moves|position|rules|saved-game|scoring)',
    'session/options',
    'solver/(puzzle|solving)',
    'storage/(format|ledger|settings|statistics)',
    'assistant/jobs',
    'table/shapes',
    'locales/(en.*|messages)',
  ].join('|')})\\.ts$`,
);
/** The details of events, and the method by which the browser calls a listener that is an object. */
const ALSO_PUBLIC = ['previous', 'handleEvent'];

const isDeclaration = (node) => ts.isClassElement(node) || ts.isTypeElement(node);
const isMember = (node) => isDeclaration(node) || ts.isObjectLiteralElement(node);

/** The words of a text that code could look a property up by: all of it, a `{placeholder}` or a `.binding=`. */
const lookupsIn = (text) => [text, ...[...text.matchAll(/[{.](\w+)[}=]/g)].map(([, word]) => word)];

/** The types in which a name is looked up, or which it has to satisfy. */
function ownersOf(node, checker) {
  if (ts.isPropertyAccessExpression(node)) return [checker.getTypeAtLocation(node.expression)];
  if (ts.isBindingElement(node)) return [checker.getTypeAtLocation(node.parent)];
  if (ts.isObjectLiteralElement(node)) return [checker.getContextualType(node.parent)];
  const supertypes = node.parent.heritageClauses?.flatMap(({ types }) => types) ?? [];
  return supertypes.map((supertype) => checker.getTypeAtLocation(supertype));
}

/** Members of our classes and types, unless any use of the name may mean something that is not ours alone. */
export function internalNames() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isOurs = (node) => {
    const { fileName } = node.getSourceFile();
    return isMember(node) && fileNames.includes(fileName) && !PUBLIC.test(fileName);
  };
  const isForeign = (type, name) =>
    (type.isUnion() ? type.types : [type]).some((part) =>
      checker
        .getPropertyOfType(checker.getApparentType(part), name)
        ?.declarations?.some((node) => !isOurs(node)),
    );

  const declared = new Set();
  const kept = new Set(ALSO_PUBLIC);
  const visit = (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      for (const word of lookupsIn(node.text)) kept.add(word);
    }
    const isUse = isMember(node) || ts.isPropertyAccessExpression(node) || ts.isBindingElement(node);
    const name = isUse && (node.propertyName ?? node.name)?.text;
    if (name && /^\w{3,}$/.test(name)) {
      if (isDeclaration(node)) declared.add(name);
      const isPublic = isMember(node) && !isOurs(node);
      if (isPublic || ownersOf(node, checker).some((type) => type && isForeign(type, name))) kept.add(name);
    }
    ts.forEachChild(node, visit);
  };
  for (const fileName of fileNames) visit(program.getSourceFile(fileName));
  return [...declared].filter((name) => !kept.has(name));
}
