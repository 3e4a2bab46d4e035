import { errorIn, PDFWorksError } from './error.ts';

export interface ClientOptions {
  apiKey: string;
  /** The server's address, without /v1. */
  baseUrl: string;
  /** Further tries after a lost connection, a 429 or a 502 to 504. Default: 4. */
  maxRetries?: number;
  /** For each try. Default: five minutes. */
  timeoutMillis?: number;
  fetch?: typeof fetch;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Every POST gets a random one. With `null` it gets none, and is not retried. */
  idempotencyKey?: string | null;
}

type Method = 'GET' | 'POST' | 'PATCH' | 'DELETE';

export interface Answer {
  status: number;
  headers: Headers;
  bytes: Uint8Array<ArrayBuffer>;
}

export const jsonOf = ({ bytes }: Answer): unknown => JSON.parse(new TextDecoder().decode(bytes));

const LONGEST_PAUSE_MILLIS = 8000;

const mayPass = ({ status, code }: PDFWorksError) =>
  status === undefined ||
  [429, 502, 503, 504].includes(status) ||
  code === 'idempotency_in_progress';

/** Sends requests, and sends them again where that is safe and may help. */
export class Transport {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  async json<T>(method: Method, path: string, body?: object, call?: CallOptions): Promise<T> {
    const answer = await this.send(method, path, body, call);
    try {
      return jsonOf(answer) as T;
    } catch {
      throw errorIn('', answer.status);
    }
  }

  /** Asks for each page only when the one before is used up. */
  async *list<T>(
    path: string,
    query: Record<string, string> = {},
    call?: CallOptions,
  ): AsyncGenerator<T> {
    const parameters = new URLSearchParams({ limit: '100', ...query });
    for (;;) {
      const page = await this.json<{ data: T[]; nextCursor?: string | null }>(
        'GET',
        `${path}?${String(parameters)}`,
        undefined,
        call,
      );
      yield* page.data;
      if (!page.nextCursor) return;
      parameters.set('cursor', page.nextCursor);
    }
  }

  async send(method: Method, path: string, body?: object, call: CallOptions = {}): Promise<Answer> {
    const { signal, idempotencyKey = randomKey() } = call;
    const headers = new Headers({ Authorization: `Bearer ${this.#options.apiKey}` });
    if (method === 'POST' && idempotencyKey !== null)
      headers.set('Idempotency-Key', idempotencyKey);
    if (body && !(body instanceof FormData)) headers.set('Content-Type', 'application/json');
    const request = {
      method,
      headers,
      body: body instanceof FormData ? body : JSON.stringify(body),
    };
    const retries =
      method === 'POST' && idempotencyKey === null ? 0 : (this.#options.maxRetries ?? 4);

    for (let tried = 0; ; tried++) {
      const answer = await this.#try(path, request, signal);
      const isLost = answer instanceof PDFWorksError;
      // An earlier try may have deleted it.
      if (
        !isLost &&
        (answer.status < 300 || (method === 'DELETE' && tried > 0 && answer.status === 404))
      )
        return answer;
      const error = isLost
        ? answer
        : errorIn(new TextDecoder().decode(answer.bytes), answer.status);
      if (tried >= retries || !mayPass(error)) throw error;
      const asked = isLost ? 0 : 1000 * Number(answer.headers.get('Retry-After')) || 0;
      await pause(
        asked + Math.min(500 * 2 ** tried, LONGEST_PAUSE_MILLIS) * (0.5 + Math.random() / 2),
        signal,
      );
    }
  }

  /** The body is read here, since a connection can break in the middle of it. */
  async #try(
    path: string,
    request: RequestInit,
    signal?: AbortSignal,
  ): Promise<Answer | PDFWorksError> {
    const { baseUrl, timeoutMillis = 300_000, fetch: send = fetch } = this.#options;
    const deadline = AbortSignal.timeout(timeoutMillis);
    try {
      const response = await send(`${baseUrl.replace(/\/+$/, '')}/v1${path}`, {
        ...request,
        signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      });
      return {
        status: response.status,
        headers: response.headers,
        bytes: new Uint8Array(await response.arrayBuffer()),
      };
    } catch (cause) {
      signal?.throwIfAborted();
      const facts = deadline.aborted
        ? { code: 'timeout', message: `${baseUrl} did not answer within ${timeoutMillis} ms.` }
        : { code: 'connection_failed', message: `${baseUrl} could not be reached.` };
      return new PDFWorksError(facts, { cause });
    }
  }
}

const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function pause(millis: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const timer = setTimeout(end, millis);
    function end() {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      if (signal?.aborted) reject(signal.reason as Error);
      else resolve();
    }
    signal?.addEventListener('abort', end);
  });
}
