import type { Refusal } from './wasm';

/** What can go wrong around the engine. The page has the words for each. */
export type Mishap =
  | 'engineUnavailable'
  | 'engineCrashed'
  | 'resourceUnavailable' // a font did not arrive: no connection, or the site was updated
  | 'pageUndrawable' // pdf.js failed, most likely on a canvas too large for this device
  | 'serverUnreachable'
  | 'fileUnreadable'
  | 'storageFull'
  | 'tooLargeForMemory'
  | 'badTimestamp';

export type Failure = { refusal: Refusal } | { mishap: Mishap };

export class MishapError extends Error {
  readonly mishap: Mishap;

  constructor(mishap: Mishap, cause?: unknown) {
    super(mishap, { cause });
    this.mishap = mishap;
  }
}

export function mishapOf(error: unknown): Mishap {
  if (error instanceof MishapError) return error.mishap;
  if (error instanceof DOMException && error.name === 'QuotaExceededError') return 'storageFull';
  return 'engineCrashed';
}

/** The option or file that the engine blames. */
export function paramOf(failure: Failure): string | null {
  return 'refusal' in failure ? failure.refusal.param : null;
}
