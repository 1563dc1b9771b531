import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/lib may import. `ui` may import them all. */
const LAYERS = {
  engine: [],
  game: ['engine'],
  study: ['engine'],
  formats: ['engine', 'study'],
  search: ['engine'],
  training: ['engine', 'study', 'search'],
  opponent: ['engine', 'game', 'search'],
  board: ['engine'],
  platform: ['engine', 'game', 'study', 'formats', 'search', 'training', 'opponent', 'board']
};
const PURE = ['engine', 'game', 'study', 'formats', 'search', 'training', 'opponent'];
const IMPURE_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'Date', 'performance'];

function layerRules([layer, allowed]) {
  const banned = [...Object.keys(LAYERS), 'ui'].filter(
    (other) => other !== layer && !allowed.includes(other)
  );
  const patterns = [
    { regex: `^(\\$lib|\\.\\.)(/\\.\\.)*/(${banned.join('|')})/`, message: 'Imports point down.' }
  ];
  const rules = { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] };
  if (layer === 'board')
    patterns.push({
      regex: '/engine/(?!field)',
      allowTypeImports: true,
      message: 'The board knows no rules.'
    });
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^(svelte|\\$app|\\$lib)', message: 'This folder runs in plain Node.' });
    rules['no-restricted-globals'] = ['error', ...IMPURE_GLOBALS];
    rules['no-restricted-properties'] = ['error', { object: 'Math', property: 'random' }];
  }
  return { files: [`src/lib/${layer}/**`], rules };
}

export default ts.config(
  { ignores: ['.svelte-kit', 'build', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['src/**', 'scripts/**'],
    rules: {
      'no-undef': 'off',
      // Collections and dates here are replaced whole, never changed in place.
      'svelte/prefer-svelte-reactivity': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      // Addresses are built in ui/common/routes.ts, which resolves them.
      'svelte/no-navigation-without-resolve': 'off'
    }
  },
  // AssemblyScript has 64-bit integer literals.
  { files: ['src/lib/search/kernel/**'], rules: { 'no-loss-of-precision': 'off' } },
  Object.entries(LAYERS).map(layerRules)
);
