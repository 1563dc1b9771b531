import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of src/lib may import. `ui/parts` and `ui/pages` may import them all. */
const LAYERS = {
  engine: [],
  reading: ['engine'],
  game: ['engine'],
  study: ['engine'],
  match: ['engine', 'game', 'study'],
  formats: ['engine', 'study'],
  vision: ['engine', 'study', 'formats'],
  search: ['engine', 'reading', 'game'],
  training: ['engine', 'reading', 'game', 'study', 'match', 'formats', 'search'],
  board: ['engine'],
  platform: [
    'engine',
    'reading',
    'game',
    'study',
    'formats',
    'search',
    'training',
    'vision',
    'match',
    'board'
  ],
  state: [
    'engine',
    'reading',
    'game',
    'study',
    'formats',
    'search',
    'training',
    'vision',
    'match',
    'board',
    'platform'
  ]
};
/** Each folder of `ui/parts` may import those before it, so that no two import each other. */
const PARTS = [
  'figures',
  'rules',
  'marks',
  'painting',
  'notes',
  'score',
  'play',
  'versus',
  'queue',
  'coach',
  'library',
  'framing',
  'screenshot',
  'video',
  'chapters',
  'sides',
  'share',
  'forms',
  'puzzle',
  'scenario',
  'authoring',
  'results',
  'shell'
];
const PAGES = readdirSync('src/lib/ui/pages');
const PURE = ['engine', 'reading', 'game', 'study', 'formats', 'search', 'training', 'vision', 'match'];
const IMPURE_GLOBALS = ['window', 'document', 'navigator', 'location', 'localStorage', 'Date', 'performance'];

/** Where a field may have any size, the 6 × 12 grid's constants and helpers would misread it. */
const ANY_SIZE = {
  files: [
    'src/lib/{board,study,platform,state/study,formats/own/v2}/**',
    'src/lib/reading/{main-chain,key-puyos,read-field,letters}.ts',
    'src/lib/ui/{app,parts/painting,parts/marks,parts/score,pages/editor/painting,pages/library}/**'
  ],
  ignores: ['src/lib/board/{PairView.svelte,crop.ts}', 'src/lib/study/gtr-guide/**'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: '/engine/field\\.ts$',
            importNamePattern:
              '^(COLUMN|ROWS|VISIBLE_ROWS|CELL_COUNT|EMPTY_FIELD|indexAt|isInField|(column|rows?|heights?)Of|fieldFromRows)',
            message: 'Take this from the grid of the rules.'
          }
        ]
      }
    ]
  }
};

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
      regex: '/engine/(?!field|grid|size)',
      allowTypeImports: true,
      message: 'The board knows no rules.'
    });
  if (layer === 'state') {
    patterns.push({
      regex: '^\\$app|/platform/(?!input/controller|storage/(recent|match-record)|workers/shared-solve)',
      allowTypeImports: true,
      message: 'Take this service as an argument.'
    });
    rules['no-restricted-globals'] = ['error', 'history', 'sessionStorage', ...IMPURE_GLOBALS];
  }
  if (PURE.includes(layer)) {
    patterns.push({ regex: '^(svelte|\\$app|\\$lib)', message: 'This folder runs in plain Node.' });
    rules['no-restricted-globals'] = ['error', ...IMPURE_GLOBALS];
    rules['no-restricted-properties'] = ['error', { object: 'Math', property: 'random' }];
  }
  return { files: [`src/lib/${layer}/**`], rules };
}

function uiRules(folder, bannedSiblings, message) {
  const siblings = bannedSiblings.map((name) => `|^(\\.\\./)+${name}/|/${dirname(folder)}/${name}/`).join('');
  const patterns = [{ regex: `/pages/${siblings}`, message }];
  return {
    files: [`src/lib/ui/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] }
  };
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
      // Addresses are built in ui/app/routes.ts, which resolves them.
      'svelte/no-navigation-without-resolve': 'off'
    }
  },
  // What svelte.config.js imports is JavaScript, which has no place for a return type.
  { files: ['scripts/**/*.js'], rules: { '@typescript-eslint/explicit-function-return-type': 'off' } },
  // AssemblyScript has 64-bit integer literals.
  { files: ['src/lib/search/kernel/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
  Object.entries(LAYERS).map(layerRules),
  ANY_SIZE,
  PARTS.map((part, order) =>
    uiRules(`parts/${part}`, PARTS.slice(order + 1), 'Parts import earlier parts only.')
  ),
  {
    files: ['src/lib/ui/kit/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^\\.\\./|^\\$lib/(?!platform/)', message: 'The kit knows nothing of Puyo.' }] }
      ]
    }
  },
  {
    files: ['src/lib/ui/app/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { patterns: [{ regex: '/(parts|pages)/', message: 'Imports point down.' }] }
      ]
    }
  },
  PAGES.map((page) => uiRules(`pages/${page}`, PAGES, 'No page imports another.'))
);
