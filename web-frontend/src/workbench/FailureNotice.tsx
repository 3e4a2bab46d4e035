import { t } from 'i18next';
import { Notice } from '../design/Notice';
import { MEMORY_LIMIT_BYTES } from '../engine/destinations';
import type { Failure, Mishap } from '../engine/errors';

/** The code that the API gives for the nearest thing. */
const codes: Record<Mishap, string> = {
  engineUnavailable: 'unavailable',
  resourceUnavailable: 'unavailable',
  serverUnreachable: 'unavailable',
  pageUndrawable: 'internal_error',
  engineCrashed: 'internal_error',
  fileUnreadable: 'invalid_request',
  storageFull: 'limit_exceeded',
  tooLargeForMemory: 'file_too_large',
  badTimestamp: 'invalid_request',
};

export function describe(failure: Failure): { code: string; message: string } {
  if ('refusal' in failure) return failure.refusal;
  const message = t(`mishaps.${failure.mishap}`, { limit: MEMORY_LIMIT_BYTES });
  return { code: codes[failure.mishap], message };
}

export function FailureNotice({ failure }: { failure: Failure }) {
  const { code, message } = describe(failure);
  return (
    <Notice tone="error" data-error-code={code}>
      {message}
    </Notice>
  );
}
