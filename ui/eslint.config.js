import { readdirSync } from 'node:fs';

import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of `src` may import besides itself. A page may add `pages/shared`. */
const MAY_IMPORT = {
  backend: [],
  state: ['backend'],
  words: ['backend', 'state'],
  widgets: ['state', 'words'],
  cube2d: ['backend', 'state', 'words'],
  scene: ['backend', 'state', 'words', 'cube2d'],
  pages: ['backend', 'state', 'words', 'widgets', 'cube2d', 'scene'],
  app: ['backend', 'state', 'words', 'widgets', 'cube2d', 'pages'],
};

function importsOf(folder, allowed, pages = []) {
  const others = [...Object.keys(MAY_IMPORT), 'testing', ...pages].filter(
    (other) => other !== folder && !allowed.includes(other),
  );
  const message = `${folder} may import only ${allowed.join(', ') || 'itself'}.`;
  const host = {
    regex: '^@tauri-apps/|^#host|/backend/(bindings|tauri|web)',
    message: 'Ask the Backend.',
  };
  const patterns = [{ regex: `^(\\.\\./)+(${others.join('|')})(/|$)`, message }];
  return {
    files: [`src/${folder}/**/*.{ts,svelte}`],
    // Only the start chooses a host.
    ignores: ['**/*.test.ts', 'src/app/main.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: folder === 'backend' ? patterns : [...patterns, host] },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'src/backend/bindings.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // The end-to-end tests run each of these in the page, as the body of a function.
  {
    files: ['probes/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { arguments: 'readonly', axe: 'readonly' },
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte', 'npm/src/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.entries(MAY_IMPORT).map(([folder, allowed]) => importsOf(folder, allowed)),
  readdirSync(new URL('src/pages', import.meta.url)).map((page, _, pages) =>
    importsOf(`pages/${page}`, [...MAY_IMPORT.pages, page, 'shared'], pages),
  ),
  // Words come from the catalogue. Symbols and the app's name are the same in every language.
  {
    files: ['src/**/*.svelte'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'SvelteText[value=/[A-Za-z]{2}/][value!="Untwist"][parent.type!="SvelteStyleElement"]',
          'SvelteAttribute[key.name=/^(aria-label|label|title|placeholder|caption|action)$/] > SvelteLiteral[value=/[A-Za-z]{2}/]',
        ].map((selector) => ({ selector, message: 'Put these words in the catalogue.' })),
      ],
    },
  },
);
