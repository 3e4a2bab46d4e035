/** Keeps what is typed in a field from autofill, and from services that spell, suggest or translate. */
export const secretField = {
  autoComplete: 'off',
  autoCapitalize: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  translate: 'no',
  writingsuggestions: 'false',
  'data-gramm': 'false',
  'data-1p-ignore': 'true',
  'data-lpignore': 'true',
  'data-bwignore': 'true',
} as const;

/** A browser ignores `off` on a password, and would fill in the one it has saved for this site. */
export const passwordField = { ...secretField, autoComplete: 'new-password' } as const;
