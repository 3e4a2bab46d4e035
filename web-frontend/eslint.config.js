import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['target/', 'sdk/dist/', 'sdk/src/generated.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked, ts.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'max-lines': ['error', 400],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  { files: ['src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    // The test in the pseudo-locale sees only the states that it visits.
    files: ['src/**/*.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'JSXText',
          ':matches(JSXElement, JSXFragment) > JSXExpressionContainer > Literal',
          'JSXAttribute[name.name=/^(alt|aria-label|heading|hint|label|placeholder|title)$/] > Literal',
        ].map((text) => ({
          selector: `${text}[value=/[A-Za-z]{2}/]`,
          message: 'Words belong in src/i18n.',
        })),
      ],
    },
  },
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['react*', '../*'], message: 'The engine client stands alone.' }] },
      ],
    },
  },
  {
    files: ['src/engine/*/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [{ group: ['react*', '../../*'], message: 'The engine client stands alone.' }],
        },
      ],
    },
  },
);
