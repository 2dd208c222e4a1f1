// Writes custom-elements.json into dist/editor, in the two formats of VS Code's custom data.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const elements = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
  ({ declarations }) => declarations,
);

const markdown = (value) => ({ kind: 'markdown', value });
const withDefault = (item) =>
  markdown(item.description + (item.default ? `\n\nDefault: \`${item.default}\`` : ''));
const listOf = (title, items) =>
  items
    ? [`### ${title}`, ...items.map(({ name, description }) => `- \`${name}\`: ${description}`)].join('\n')
    : '';

/** The value set `v` tells the editor that an attribute needs no value. */
function valuesOf({ text }) {
  if (text === 'boolean') return { valueSet: 'v' };
  const literals = text.split(' | ').filter((type) => /^['\d]/.test(type));
  return { values: literals.map((literal) => ({ name: literal.replaceAll("'", '') })) };
}

const html = {
  tags: elements.map((element) => ({
    name: element.tagName,
    description: markdown(
      [element.description, listOf('Events', element.events), listOf('Slots', element.slots)].join('\n\n'),
    ),
    attributes: element.attributes.map((attribute) => ({
      name: attribute.name,
      description: withDefault(attribute),
      ...valuesOf(attribute.type),
    })),
  })),
};

const selectors = (prefix, items) =>
  items.map(({ name, description }) => ({ name: `${prefix}(${name})`, description: markdown(description) }));

/** What both tags have is listed once, in the game's words. */
const allOf = (kind) =>
  elements
    .flatMap((element) => element[kind] ?? [])
    .filter(({ name }, index, all) => index === all.findIndex((other) => other.name === name));

const css = {
  properties: allOf('cssProperties').map((property) => ({
    name: property.name,
    description: withDefault(property),
  })),
  pseudoElements: selectors('::part', allOf('cssParts')),
  pseudoClasses: selectors(':state', allOf('cssStates')),
};

mkdirSync('dist/editor', { recursive: true });
for (const [language, data] of Object.entries({ html, css }))
  writeFileSync(
    `dist/editor/${language}-data.json`,
    `${JSON.stringify({ version: 1.1, ...data }, null, 2)}\n`,
  );
