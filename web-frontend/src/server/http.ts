/** Requests to the server. Each rejects with a `FailedRun`, unless its signal has aborted. */
import type { Refusal } from '../engine/wasm';
import { FailedRun } from '../live/failedRun';
import { t } from './strings';

/** An answer other than success, or with status 0 none at all. */
export class HttpFailure extends FailedRun {
  readonly status: number;
  readonly retryAfterSeconds: number;

  constructor(status: number, body = '', retryAfter: string | null = null) {
    super(status === 0 ? { mishap: 'serverUnreachable' } : { refusal: refusalIn(body, status) });
    this.status = status;
    this.retryAfterSeconds = Number(retryAfter) || 1;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is HttpFailure =>
  error instanceof HttpFailure && statuses.includes(error.status);

/** The document or job is not there, or no longer. */
export const isGone = (error: unknown) => hasStatus(error, 404, 410);

/** The connection is down, or a proxy is waiting for the server to come back. */
export const isOutage = (error: unknown) => hasStatus(error, 0, 502, 503, 504);

export function refusal(code: string, message: string, param: string | null = null): Refusal {
  return { type: 'api_error', code, message, param };
}

function refusalIn(body: string, status: number): Refusal {
  try {
    const { error } = JSON.parse(body) as { error: Refusal };
    if (typeof error.message === 'string') return error;
  } catch {
    // A proxy's own page.
  }
  return refusal(status === 413 ? 'file_too_large' : 'unavailable', t('noEnvelope', { status }));
}

let csrfToken = '';
let opening: Promise<void> | undefined;

/** Takes up the user's session, or else a guest's. Runs that begin together must get one cookie. */
export function openSession(): Promise<void> {
  opening ??= json<{ csrfToken: string }>('/internal/session', { method: 'POST' })
    .then((session) => void (csrfToken = session.csrfToken))
    .finally(() => (opening = undefined));
  return opening;
}

async function send<T>(
  path: string,
  init: RequestInit,
  read: (response: Response) => Promise<T>,
): Promise<T> {
  const headers = new Headers(init.headers);
  if (init.method) headers.set('X-CSRF-Token', csrfToken);
  if (typeof init.body === 'string') headers.set('Content-Type', 'application/json');
  try {
    const response = await fetch(path, { ...init, headers, cache: 'no-store' });
    if (response.ok) return await read(response);
    const retryAfter = response.headers.get('Retry-After');
    throw new HttpFailure(response.status, await response.text(), retryAfter);
  } catch (error) {
    init.signal?.throwIfAborted();
    throw error instanceof HttpFailure ? error : new HttpFailure(0);
  }
}

export const json = <T>(path: string, init: RequestInit = {}) =>
  send(
    path,
    init,
    async (response) => (response.status === 204 ? null : await response.json()) as T,
  );

export const blob = (path: string, signal: AbortSignal, headers?: HeadersInit) =>
  send(path, { signal, headers }, (response) => response.blob());

/** Outlasts the page, so that a tab which closes can still have its files destroyed. */
export const remove = (path: string) =>
  send(path, { method: 'DELETE', keepalive: true }, () => Promise.resolve());

/**
 * Gives the document's id. `fetch` cannot tell how much is sent. Once all is, this no longer stops
 * for `signal`: the server may have kept the file, and only its answer says what to destroy.
 */
export function upload(file: File, signal: AbortSignal, onSent: (share: number) => void) {
  return new Promise<string>((resolve, reject) => {
    const request = new XMLHttpRequest();
    const stop = () => request.abort();
    signal.addEventListener('abort', stop);
    request.upload.onprogress = ({ loaded, total }) => onSent(loaded / total);
    request.upload.onloadend = () => signal.removeEventListener('abort', stop);
    request.responseType = 'text';
    request.onloadend = () => {
      const { status, responseText: body } = request;
      if (status === 201) resolve((JSON.parse(body) as { id: string }).id);
      else reject(new HttpFailure(status, body, request.getResponseHeader('Retry-After')));
    };
    const form = new FormData();
    form.append('file', file);
    request.open('POST', '/internal/documents');
    request.setRequestHeader('X-CSRF-Token', csrfToken);
    request.send(form);
  });
}
