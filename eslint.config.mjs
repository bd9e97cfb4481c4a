import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', 'shared-ui/src/testing/**', 'e2e/*.config.ts'];
const BROWSER = ['host/**', 'remote-*/**', 'shared-ui/**', 'e2e/fixture-remote/**'];

const only = (packages, message) => ({
  regex: `^@portal/(?!(${packages.join('|')})(/|$))`,
  message,
});
const NO_REACHING_ACROSS = {
  regex: '^(\\.\\./)+(host|gateway|site-agent|tooling|e2e|remote-[a-z]+|shared-[a-z]+)/src',
  message: 'Import another package by its name.',
};
const NO_SCHEMAS = {
  regex: '^(zod|@portal/shared-contracts/(operations|schema))$',
  allowTypeImports: true,
  message: 'Schemas stay in the gateway; the browser imports only their types.',
};

const HAN = '/[\\u4e00-\\u9fff]/';
const NO_INLINE_WORDING = [
  `Literal[value=${HAN}]`,
  `TemplateElement[value.raw=${HAN}]`,
  'CallExpression[callee.name="words"] > :matches(Literal, TemplateLiteral)',
].map((selector) => ({ selector, message: "Put wording in the module's locales folder." }));

/** remote-* and host → shared-ui → shared-contracts ← gateway and site-agent */
const boundary = (files, ...patterns) => ({
  files,
  rules: {
    '@typescript-eslint/no-restricted-imports': [
      'error',
      { patterns: [NO_REACHING_ACROSS, ...patterns] },
    ],
  },
});

export default defineConfig(
  { ignores: ['**/.cache', '**/dist', '.data'] },
  js.configs.recommended,
  typescript.configs.recommendedTypeChecked,
  {
    languageOptions: {
      parserOptions: {
        project: 'tsconfig.node.json',
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_+$', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: [...BROWSER, 'shared-contracts/**'],
    languageOptions: { parserOptions: { project: 'tsconfig.json' } },
  },
  { files: BROWSER, ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },

  {
    files: BROWSER,
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TemplateLiteral > TemplateElement[value.raw=/^(GET|POST|PUT|PATCH|DELETE) /]',
          message: 'Write an operation as one string, so that a release can check it.',
        },
      ],
    },
  },

  boundary(
    ['shared-contracts/**'],
    only(['shared-contracts'], 'shared-contracts depends on no other package.'),
    {
      regex: '^(react|node:|axios|rxjs)',
      message: 'shared-contracts has no React and no I/O.',
    },
  ),
  boundary(
    ['gateway/**'],
    only(['shared-contracts'], 'The gateway shares only shared-contracts with the browser.'),
  ),
  boundary(
    ['site-agent/**'],
    only(['shared-contracts'], 'The agent meets the gateway only through the device API.'),
  ),
  boundary(
    ['shared-ui/**'],
    only(['shared-contracts'], 'shared-ui depends on shared-contracts alone.'),
    NO_SCHEMAS,
  ),
  boundary(
    ['host/**'],
    only(['shared-contracts', 'shared-ui'], 'The host loads remotes at run time and imports none.'),
    NO_SCHEMAS,
  ),
  boundary(
    ['remote-*/**'],
    only(['shared-contracts', 'shared-ui'], 'Remotes meet only through links and the event bus.'),
    NO_SCHEMAS,
    {
      regex:
        '^(antd|react-dom|react-router|react-router-dom|i18next|react-i18next|axios|@tanstack)(/|$)',
      message: 'Take this from a tier of shared-ui, or the remote ships a second copy.',
    },
  ),

  {
    files: ['gateway/src/{platform,modules}/**'],
    // The import recognizes column headings in every language, whichever its user reads.
    ignores: [...TESTS, '**/locales/*', '**/imports/reader/vocabulary.ts'],
    rules: { 'no-restricted-syntax': ['error', ...NO_INLINE_WORDING] },
  },

  { files: [...TESTS, '**/*.{cjs,mjs}'], extends: [typescript.configs.disableTypeChecked] },
  {
    files: ['**/*.{cjs,mjs}'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
);
