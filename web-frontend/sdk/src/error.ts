import type { ApiError } from './generated.ts';

type Facts = Pick<ApiError, 'code' | 'message'> & Partial<ApiError>;

/**
 * All that the client throws, but for the reason of a signal that you abort. `code` is one of the
 * API's, or `connection_failed`, `timeout`, `job_canceled` or `invalid_signature`.
 */
export class PDFWorksError extends Error {
  override readonly name = 'PDFWorksError';
  readonly code: string;
  /** Of the HTTP answer that was the error, if one was. */
  readonly status: number | undefined;
  readonly type: string | undefined;
  readonly param: string | undefined;
  readonly requestId: string | undefined;
  readonly docsUrl: string | undefined;

  constructor(facts: Facts, { status, cause }: { status?: number; cause?: unknown } = {}) {
    super(facts.message, { cause });
    this.code = facts.code;
    this.status = status;
    this.type = facts.type;
    this.param = facts.param ?? undefined;
    this.requestId = facts.requestId;
    this.docsUrl = facts.docsUrl;
  }
}

export function errorIn(body: string, status: number): PDFWorksError {
  try {
    const { error } = JSON.parse(body) as { error: ApiError };
    if (typeof error.code === 'string') return new PDFWorksError(error, { status });
  } catch {
    // A proxy's own page.
  }
  const message = `The answer was HTTP ${status}, and not from PDFWorks. Check baseUrl and any proxy.`;
  return new PDFWorksError({ code: 'unavailable', message }, { status });
}
