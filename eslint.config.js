import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'test/{e2e,contract,support}/**'];
const kinds = readdirSync(new URL('shared/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const folders = (names, message) => ({ regex: `^\\.\\.?/(.*/)?(${names.join('|')})/`, message });
const outward = (...names) => folders(names, 'Imports point toward shared/.');
const otherGames = (kind) =>
  folders([...kinds.filter((other) => other !== kind), '$^'], 'No game imports another.');
const nodeModules = { regex: '^node:', message: 'This code also runs in the browser.' };
const wholeZod = {
  selector: "ImportDeclaration[source.value='zod'] > :not(ImportNamespaceSpecifier, Literal)",
  message: "Write `import * as z from 'zod'`: the other forms bundle every locale.",
};

const forbid = (files, ...patterns) => ({
  files: [files],
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const fromShared = [outward('functions', 'web', 'cli', 'infra', 'test'), nodeModules];
const fromWeb = [outward('functions', 'cli', 'infra', 'test'), nodeModules];

export default defineConfig(
  globalIgnores(['dist', 'cdk.out', 'test-results']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'no-restricted-syntax': ['error', wholeZod],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{shared,functions,cli}/**/*.ts'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  forbid('shared/**', ...fromShared),
  forbid('web/*/**', ...fromWeb),
  forbid('functions/**', outward('web', 'cli', 'infra', 'test')),
  forbid('cli/**', outward('web', 'infra', 'test')),
  kinds.map((kind) => forbid(`shared/games/${kind}/**`, ...fromShared, otherGames(kind))),
  kinds.map((kind) => forbid(`web/games/${kind}/**`, ...fromWeb, otherGames(kind))),
  {
    files: ['shared/{engine,games}/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'crypto', 'fetch', 'performance', 'process', 'setTimeout'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
        { object: 'Date', property: 'now', message: 'The time is passed in.' },
      ],
    },
  },
);
