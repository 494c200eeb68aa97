import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports point one way. Each layer lists what it may not reach. */
const LAYERS = {
  'shared/**': ['server', 'client', 'web'],
  'client/**': ['server', 'web'],
  'web/**': ['server'],
  'server/games/**': ['store', 'arena', 'agents', 'api', 'cli', 'client', 'web'],
  'server/store/**': ['games', 'arena', 'agents', 'api', 'cli', 'client', 'web'],
  'server/arena/**': ['store/(redis|embedded|open)', 'agents', 'api', 'cli', 'client', 'web'],
  'server/agents/**': ['store/(redis|embedded|open)', 'api', 'cli', 'web'],
  'server/api/**': ['store/(redis|embedded|open)', 'agents', 'cli', 'client', 'web'],
};

const direction = Object.entries(LAYERS).map(([files, above]) => {
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})\\b`, message: 'That is against the direction in docs/architecture.md.' },
  ];
  const paths = /games|arena/.test(files) ? ['ws', 'express', 'ioredis', '@photostructure/sqlite'] : [];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns, paths }] } };
});

export default defineConfig(
  globalIgnores(['dist', '.cache', '.arena-data']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { ignores: ['web/**'], languageOptions: { globals: globals.node } },
  { files: ['web/**', 'test/web/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  direction,
);
