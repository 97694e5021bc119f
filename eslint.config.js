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
const anyGame = folders(kinds, 'Reach a game through the list of kinds.');
const otherGames = (kind) =>
  folders(
    kinds.filter((other) => other !== kind),
    'No game imports another.',
  );
const aboveEngine = folders(['api', 'games'], 'The engine knows neither the API nor any game.');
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

/** What each top-level folder may not import. */
const boundaries = {
  shared: [outward('functions', 'web', 'cli', 'infra', 'test'), nodeModules],
  web: [outward('functions', 'cli', 'infra', 'test'), nodeModules],
  functions: [outward('web', 'cli', 'infra', 'test')],
  cli: [outward('web', 'infra', 'test')],
};

/** The lists of kinds, and the released routes and exports that are about Lawns. */
const mayNameGames = {
  shared: '{games/kinds,api/inputs,api/routes/lawns,bot-kit/lawns}.ts',
  web: 'games/kinds.ts',
  functions: 'openapi/examples.ts',
  cli: 'games/kinds.ts',
};

const importRules = Object.entries(boundaries).flatMap(([top, patterns]) => [
  forbid(top === 'web' ? 'web/*/**' : `${top}/**`, ...patterns, anyGame),
  forbid(`${top}/${mayNameGames[top]}`, ...patterns),
  ...kinds.map((kind) => forbid(`${top}/games/${kind}/**`, ...patterns, otherGames(kind))),
]);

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
  importRules,
  forbid('shared/engine/**', ...boundaries.shared, aboveEngine),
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
