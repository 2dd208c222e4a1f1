// The analyzer copies a type as it is written, such as `Rules['draw']`, and an editor can complete nothing from that.
import ts from 'typescript';

/** The checker spells `Card` out. */
const EVERY_CARD = /'\w\w'( \| '\w\w'){51}/;

/** A plugin that gives each property and attribute the values that its type stands for, such as `1 | 3`. */
export const literalTypes = (sources) => ({
  name: 'literal-types',
  packageLinkPhase({ customElementsManifest: { modules } }) {
    const program = ts.createProgram(sources, { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
    const checker = program.getTypeChecker();

    const isValue = ({ flags }) => !(flags & (ts.TypeFlags.Object | ts.TypeFlags.Undefined));
    const isUndefined = ({ flags }) => flags & ts.TypeFlags.Undefined;
    const textOf = (type) => {
      const text = checker
        .typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation)
        .replaceAll('"', "'")
        .replace(EVERY_CARD, 'Card')
        .replace('(Card)', 'Card');
      return type.getCallSignatures().length ? `(${text})` : text;
    };
    const unionOf = (types) => ({ text: types.map(textOf).join(' | ').replace('false | true', 'boolean') });

    for (const [index, source] of sources.entries()) {
      const [element] = modules[index].declarations;
      const instance = checker.getTypeAtLocation(
        program.getSourceFile(source).statements.find(ts.isClassDeclaration),
      );
      for (const field of element.members.filter(({ kind }) => kind === 'field')) {
        const type = checker.getTypeOfSymbol(instance.getProperty(field.name));
        const types = type.isUnion() ? type.types : [type];
        if (!types.some(isValue)) continue;
        field.type = unionOf(types.toSorted((a, b) => isUndefined(a) - isUndefined(b)));
        const attribute = element.attributes.find(({ fieldName }) => fieldName === field.name);
        if (attribute) attribute.type = unionOf(types.filter(isValue));
      }
    }
  },
});
