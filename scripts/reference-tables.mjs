// Writes the tables of the manual from custom-elements.json, each between its pair of `<!-- name -->` comments.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const [element, viewer] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
  ({ declarations }) => declarations,
);

const code = (text) => (text ? `\`${text.replaceAll('|', '\\|')}\`` : '');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');

/** Names that share a description share a row. */
function described(heading, items) {
  const namesOf = (description) =>
    items.filter((item) => item.description === description).map(({ name }) => code(name));
  const descriptions = [...new Set(items.map(({ description }) => description))];
  return table(
    [heading, 'Meaning'],
    descriptions.map((description) => [namesOf(description).join(' '), description]),
  );
}

const fields = element.members.filter(({ kind }) => kind === 'field');
const methods = element.members.filter(({ kind }) => kind === 'method');
const signatureOf = ({ name, parameters = [] }) =>
  `${name}(${parameters.map((parameter) => parameter.name + (parameter.default || parameter.optional ? '?' : '')).join(', ')})`;

/** A long default, such as a gradient, would widen every row. */
const shortDefault = ({ default: value = '' }) =>
  value.length > 30 ? `\`${value.split('(')[0]}(…)\`` : code(value);

const attributesOf = ({ attributes, members }) =>
  table(
    ['Attribute', 'Property', 'Default', 'Meaning'],
    attributes.map(({ name, fieldName = name, description }) => [
      code(name),
      code(fieldName),
      code(members.find((member) => member.name === fieldName)?.default),
      description,
    ]),
  );

const TABLES = {
  attributes: attributesOf(element),
  'viewer attributes': attributesOf(viewer),
  'viewer events': described('Event', viewer.events),
  'viewer parts': described(
    'Part',
    viewer.cssParts.slice(
      0,
      viewer.cssParts.findIndex(({ name }) => name === 'table'),
    ),
  ),
  properties: table(
    ['Property', 'Type', 'Meaning'],
    fields
      .filter(({ attribute }) => !attribute)
      .map(({ name, type, readonly, description }) => [
        code(name),
        code(type.text),
        description + (readonly ? ' Read-only.' : ''),
      ]),
  ),
  methods: table(
    ['Method', 'Returns', 'Meaning'],
    methods.map((method) => [code(signatureOf(method)), code(method.return.type.text), method.description]),
  ),
  events: described('Event', element.events),
  'custom properties': table(
    ['Property', 'Default', 'Meaning'],
    element.cssProperties.map((property) => [
      code(property.name),
      shortDefault(property),
      property.description,
    ]),
  ),
  parts: described('Part', element.cssParts),
  states: described('State', element.cssStates),
  slots: described('Slot', element.slots),
};

for (const filepath of ['docs/api.md', 'docs/theming-reference.md', 'docs/viewer.md']) {
  const text = readFileSync(filepath, 'utf8').replace(
    /<!-- ([\w ]+) -->.*?<!-- \/\1 -->/gs,
    (_, name) => `<!-- ${name} -->\n\n${TABLES[name]}\n\n<!-- /${name} -->`,
  );
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
