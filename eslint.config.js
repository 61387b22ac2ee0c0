import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import lingui from 'eslint-plugin-lingui';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { unsaidMessages } from './scripts/lint-unsaid-messages.js';

/** Each folder of main/, and the only other folders that it may import. */
const MAY_IMPORT = {
  contract: [],
  games: ['contract'],
  storage: ['contract'],
  ledger: ['contract', 'storage'],
  fair: ['contract', 'games', 'storage', 'ledger'],
  files: ['contract', 'storage'],
  lesson: ['contract', 'games', 'storage', 'ledger', 'fair'],
  jobs: ['contract', 'games', 'storage', 'ledger', 'fair', 'files', 'lesson'],
  app: ['contract', 'games', 'storage', 'ledger', 'fair', 'files', 'lesson', 'jobs'],
  network: ['contract', 'storage', 'app', 'fair/caller.ts', 'fair/tables/absent-tables.ts'],
  cli: ['contract', 'games', 'storage', 'fair', 'files', 'lesson', 'jobs', 'app'],
  kiosk: ['contract', 'storage', 'fair', 'jobs', 'app', 'network', 'cli'],
};

/** The same for renderer/. The player's screens, the staff's and the board import none of one another. */
const RENDERER_MAY_IMPORT = {
  link: [],
  stage: ['link'],
  pieces: ['link', 'stage'],
  controls: ['link', 'stage'],
  table: ['link', 'stage', 'pieces', 'controls'],
  shared: ['link', 'stage', 'pieces', 'controls', 'table', 'games/list.ts', 'games/game-screen.ts'],
  designer: ['link', 'stage', 'controls', 'shared', 'games/stall'],
  board: ['link', 'stage', 'pieces', 'controls', 'shared'],
  player: [
    'designer',
    'link',
    'stage',
    'pieces',
    'controls',
    'table',
    'shared',
    'games/list.ts',
    'games/game-screen.ts',
    'games/game-table.tsx',
  ],
  staff: [
    'designer',
    'link',
    'stage',
    'pieces',
    'controls',
    'table',
    'shared',
    'games/list.ts',
    'games/game-screen.ts',
    'games/game-table.tsx',
    'games/staff-list.ts',
    'games/staff-screen.ts',
  ],
};

const zones = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    target: `main/${folder}`,
    from: 'main',
    except: [folder, ...allowed].map((name) => `./${name}`),
  })),
  { target: 'main', from: 'renderer' },
  { target: 'renderer', from: 'main', except: ['./contract'] },

  ...Object.entries(RENDERER_MAY_IMPORT).map(([folder, allowed]) => ({
    target: `renderer/${folder}`,
    from: 'renderer',
    except: [folder, ...allowed].map((name) => `./${name}`),
  })),
  // A phone takes nothing of the kiosk's faces, but a dealer's device shares the dealer's parts.
  { target: 'renderer/phone', from: ['renderer/player', 'renderer/board'] },
  { target: ['renderer/phone/*.*', 'renderer/phone/!(dealer)/**'], from: 'renderer/staff/**' },
  { target: 'renderer/games', from: ['renderer/player', 'renderer/board'] },
  // Only a game's staff/ and phone/ folders may reach what is the staff's.
  {
    target: [
      'renderer/games/!(staff-*).*',
      'renderer/games/*/*.*',
      'renderer/games/*/!(staff|phone)/**',
    ],
    from: ['renderer/staff/**', 'renderer/games/staff-*', 'renderer/games/*/staff/**'],
  },
];

const named = (pattern) => ({ regex: { pattern } });
const SPOKEN = '/^(aria-label|label|title|detail|placeholder|prompt|action|hint|alt)$/';
const bareText = {
  files: ['renderer/**/*.{ts,tsx}'],
  plugins: { lingui, own: { rules: { 'unsaid-messages': unsaidMessages } } },
  rules: {
    'own/unsaid-messages': 'error',
    'lingui/t-call-in-function': 'error',
    'lingui/no-unlocalized-strings': [
      'error',
      {
        ignore: [
          '^(?![A-Z])\\S*$', // one word with no capital: an id, a class or a unit
          '^(Enter|Escape|Backspace|ABC|[AKQJT][shdc]?)$', // keys and cards
          '^(USD|GBP|EUR|GB|ES|IE)$', // currencies and countries
          '^M[-\\d ]', // SVG paths
          '\\b(px|em|rgba?|hsl|span)\\b|\\d(px|em)|calc\\(', // CSS
        ],
        ignoreNames: [
          'class',
          'key',
          'style',
          'part',
          'unicodeRange',
          named('_(FONT|FIGURES|KEY)$'),
        ],
        ignoreFunctions: [
          'Error',
          'RangeError',
          'must',
          'matchMedia',
          'keptTexture',
          'centredSprite',
          'performance.mark',
          '*.fonts.load',
          '*.{querySelector,querySelectorAll,closest,get,slice,measureText,getModifierState}',
        ],
      },
    ],
    // The rule above lets one small word through, which is wrong where it is certain to be read.
    'no-restricted-syntax': [
      'error',
      {
        selector: `JSXText[value=/[a-z]{2}/i], JSXAttribute[name.name=${SPOKEN}] > Literal[value=/[a-z]{2}/i]`,
        message: 'Mark this text with t`…`.',
      },
    ],
  },
};

// Outside its own folders, a game is reached only through a list of games.
const GAME_NAME = '/blackjack|roulette/i';
const gameName = {
  selector: `Identifier[name=${GAME_NAME}], JSXIdentifier[name=${GAME_NAME}], Literal[value=${GAME_NAME}], TemplateElement[value.raw=${GAME_NAME}]`,
  message: 'Name no game here: ask it through its interface.',
};
const MAY_NAME_A_GAME = [
  'main/{contract,cli}/**',
  '{main,renderer}/games/*/**',
  'main/games/{list,written-round}.ts',
  'renderer/games/{list,staff-list}.ts',
  'renderer/phone/games.ts',
  // Adapters for the names that the first release gave to stored and sent fields.
  'main/fair/**/released.ts',
];

const noElectron = { name: 'electron', message: 'Only main/kiosk may import Electron.' };

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', '.dev-data'] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.recommended] },
  {
    files: ['{main,renderer}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked, importX.flatConfigs.typescript],
    languageOptions: { parserOptions: { projectService: true } },
    settings: { 'import-x/resolver-next': [createTypeScriptImportResolver()] },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'no-restricted-imports': ['error', noElectron],
    },
  },
  bareText,
  {
    files: ['main/**/*.ts'],
    ignores: MAY_NAME_A_GAME,
    rules: { 'no-restricted-syntax': ['error', gameName] },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    ignores: MAY_NAME_A_GAME,
    rules: { 'no-restricted-syntax': [...bareText.rules['no-restricted-syntax'], gameName] },
  },
  { files: ['main/kiosk/**'], rules: { 'no-restricted-imports': 'off' } },
  {
    files: ['main/{contract,games}/**/*.ts', 'renderer/**/*.{ts,tsx}'],
    rules: { 'import-x/no-nodejs-modules': 'error' },
  },
  {
    files: ['main/games/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto', 'process', 'setTimeout'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
