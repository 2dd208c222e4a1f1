import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way. Each folder of src/ may import from itself and from the folders listed for it. */
const LAYERS = {
  core: [],
  daily: ['core'],
  solver: ['core'],
  locales: ['core'],
  storage: ['core'],
  input: ['core', 'locales'],
  session: ['core', 'locales', 'storage', 'input'],
  table: ['core', 'locales', 'storage', 'input', 'session', 'generated'],
  panels: ['core', 'locales', 'storage', 'session'],
  assistant: ['core', 'solver', 'locales', 'session', 'generated'],
  element: ['core', 'daily', 'locales', 'storage', 'input', 'session', 'table', 'panels', 'assistant'],
};
const DOM_FREE = ['core', 'daily', 'solver', 'locales'];

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const patterns = [
    {
      regex: `^\\.\\./(?!(${allowed.join('|')})/)`,
      message: `src/${layer} may import only from: ${[layer, ...allowed].join(', ')}.`,
    },
  ];
  const rules = { 'no-restricted-imports': ['error', { patterns }] };
  if (DOM_FREE.includes(layer)) {
    patterns.push({ regex: '^[^.]', message: `src/${layer} has no dependencies.` });
    rules['no-restricted-globals'] = ['error', 'window', 'document', 'navigator', 'localStorage'];
  }
  return { files: [`src/${layer}/**`], rules };
});

export default defineConfig(
  globalIgnores(['**/dist/', '.tmp/', 'src/generated/']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // scripts/bundled-lit.mjs leaves Lit's support for these out of the bundle.
      'no-restricted-syntax': [
        'error',
        { selector: 'Decorator', message: 'The bundle has no support for decorators.' },
        {
          selector: 'TaggedTemplateExpression[tag.name="css"][quasi.expressions.length>0]',
          message: 'The bundle has no support for values in css templates.',
        },
      ],
    },
  },
  {
    files: ['test/**/*.ts'],
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions, such as `expect(x).to.be.true`, are bare expressions.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  layerRules,
);
