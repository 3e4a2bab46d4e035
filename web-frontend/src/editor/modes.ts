import { annotateMode } from './annotate/mode';
import { contentMode } from './content/mode';
import { fieldsMode } from './forms/fields/mode';
import { fillMode } from './forms/fill/mode';
import { signMode } from './forms/sign/mode';
import type { Mode } from './plugin';

/** In the order of their buttons. Every editor page offers them all. */
export const MODES: readonly [Mode, ...Mode[]] = [
  annotateMode,
  contentMode,
  fillMode,
  signMode,
  fieldsMode,
];
