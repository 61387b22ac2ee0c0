import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import importX from 'eslint-plugin-import-x';
import globals from 'globals';
import tseslint from 'typescript-eslint';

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
  network: ['contract', 'storage', 'app'],
  cli: ['contract', 'games', 'storage', 'fair', 'files', 'lesson', 'jobs', 'app'],
  kiosk: ['contract', 'storage', 'fair', 'jobs', 'app', 'network', 'cli'],
};

const SCREENS = ['table', 'games', 'shared', 'player', 'staff', 'board'].map((name) => `renderer/${name}`);

const zones = [
  ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
    target: `main/${folder}`,
    from: 'main',
    except: [folder, ...allowed].map((name) => `./${name}`),
  })),
  { target: 'main', from: 'renderer' },
  { target: 'renderer', from: 'main', except: ['./contract'] },
  { target: 'renderer/link', from: 'renderer', except: ['./link'] },
  { target: 'renderer/stage', from: ['renderer/pieces', ...SCREENS] },
  { target: ['renderer/pieces', 'renderer/controls'], from: SCREENS },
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
