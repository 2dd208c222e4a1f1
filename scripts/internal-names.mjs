// Lists the property names that the bundle may shorten: those that only the element's own parts can know of.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const require = createRequire(import.meta.url);

/** Their names never reach a host, a stored text or the worker. */
const INTERNAL = /^(element|input|panels|table|session|assistant)\//;
const EXCEPTIONS = /\/(events|options|jobs|worker|shapes)\.ts$/;

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }));

function visit({ name, text }, visitor) {
  const walk = (node) => {
    visitor(node);
    ts.forEachChild(node, walk);
  };
  walk(ts.createSourceFile(name, text, ts.ScriptTarget.Latest));
}

const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isObjectLiteralElement(node);
const isText = (node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
const isPath = (node) => /^[.@].*\.js$/.test(node.text);

/** A name is kept if anything else declares it, or if any text has it and so could look it up. */
export function internalNames() {
  const internal = new Set();
  const kept = new Set();
  const keepMembers = (node) => isMember(node) && kept.add(node.name?.text);

  for (const file of filesIn('src', /\.ts$/)) {
    const isInternal = INTERNAL.test(file.name) && !EXCEPTIONS.test(file.name);
    visit(file, (node) => {
      if (isText(node) && !isPath(node)) for (const word of node.text.match(/\w+/g) ?? []) kept.add(word);
      // A lazy module's exports are read as properties.
      if (ts.isSourceFile(node))
        for (const [, name] of file.text.matchAll(/^export \w+ (\w+)/gm)) kept.add(name);
      if (!isInternal) keepMembers(node);
      // An object literal's keys may be data or a platform's options. Members of our own types are neither.
      else if (ts.isClassElement(node) || ts.isTypeElement(node)) internal.add(node.name?.text);
    });
  }
  const platform = filesIn(dirname(require.resolve('typescript')), /^lib\.(dom|es).*\.d\.ts$/);
  const lit = ['lit-html', 'lit-element', '@lit/reactive-element', '@lit/context'].flatMap((name) =>
    filesIn(join('node_modules', name), /\.d\.ts$/),
  );
  for (const file of [...platform, ...lit]) visit(file, keepMembers);
  return [...internal].filter((name) => /^\w+$/.test(name ?? '') && !kept.has(name));
}
