import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import browserslist from 'browserslist';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import compat from 'eslint-plugin-compat';
import { importX } from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/ may import only from itself and from the folders listed for it. */
const LAYERS = {
  app: ['index.ts'],
  core: [],
  loading: ['core'],
  notation: ['core'],
  daily: ['core'],
  solver: ['core'],
  coach: ['core', 'solver'],
  locales: ['core'],
  record: ['core'],
  cards: ['core'],
  generated: ['cards'],
  model: ['core', 'coach', 'solver', 'locales', 'record'],
  board: ['core', 'locales', 'cards'],
  chrome: ['core', 'notation', 'locales', 'record', 'cards', 'model', 'board'],
  assistant: ['core', 'loading', 'solver', 'coach', 'locales', 'record', 'generated', 'model'],
  tags: ['core', 'locales', 'cards', 'model'],
  viewer: ['core', 'loading', 'notation', 'locales', 'generated', 'model', 'board', 'chrome', 'tags'],
  element: [
    'tags',
    'core',
    'loading',
    'daily',
    'solver',
    'coach',
    'locales',
    'record',
    'cards',
    'generated',
    'model',
    'board',
    'chrome',
    'assistant',
  ],
};
const DOM_FREE = ['core', 'notation', 'daily', 'solver', 'coach', 'locales', 'cards', 'record', 'model'];

const layerZones = readdirSync(new URL('src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const allowed = [name, ...(LAYERS[name] ?? [])];
    const message = `LAYERS in eslint.config.mjs lets src/${name} import only from: ${allowed.join(', ')}.`;
    return { target: `src/${name}`, from: 'src', except: allowed, message };
  });

layerZones.push({
  target: 'src/board',
  from: ['src/core/game.ts', 'src/core/deals.ts', 'src/core/index.ts'],
  message: 'The board draws a view, and knows no game.',
});

export default defineConfig(
  globalIgnores(['**/dist/', '.tmp/', 'coverage/', 'src/generated/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [
      ts.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc['flat/recommended'],
      compat.configs['flat/recommended'],
    ],
    plugins: { 'import-x': importX, tscompat },
    languageOptions: { parserOptions: { projectService: true } },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
      // `Translator` is our own class, and `repeat` is listed as late in Chrome only for a bug with two keys held.
      polyfills: ['Translator', 'KeyboardEvent.repeat'],
      wc: { elementBaseClasses: ['LitElement'] },
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      // A chunk is handed the values that it imports once, and would miss a later one.
      'import-x/no-mutable-exports': 'error',
      'import-x/no-restricted-paths': ['error', { basePath: import.meta.dirname, zones: layerZones }],
      // The two rules above cannot see a type written as `import('./file.js').Name`.
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'lit/lifecycle-super': 'error',
      'lit/no-this-assign-in-render': 'error',
      'wc/no-typos': 'error',
      // `compat` knows only globals, and this rule uses types to check the members of DOM objects too.
      'tscompat/tscompat': ['error', { browserslist: browserslist() }],
      // Neither compatibility rule sees static methods or most inherited members.
      'no-restricted-syntax': [
        'error',
        ...[
          '[object.name=AbortSignal][property.name=any]',
          '[object.name=URL][property.name=/^(canParse|parse)$/]',
          '[property.name=/^(aria[A-Z].*|checkVisibility|(show|hide|toggle)Popover)$/]',
        ].map((member) => ({
          selector: `MemberExpression${member}`,
          message: 'A browser in browserslist lacks this.',
        })),
      ],
    },
  },
  {
    files: DOM_FREE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^[^.]', message: 'This folder has no dependencies.' }] },
      ],
      'no-restricted-globals': ['error', 'window', 'document', 'navigator', 'localStorage'],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions, such as `expect(x).to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
);
