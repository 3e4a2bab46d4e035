import { Documents } from './documents.ts';
import { downloadOf, formOf, type Download, type Upload } from './files.ts';
import { TOOL_SLUGS, type Job, type ToolOptions } from './generated.ts';
import { Jobs, type ToolSlug } from './jobs.ts';
import { jsonOf, type CallOptions, type Transport } from './transport.ts';

export interface ToolCallOptions extends CallOptions {
  /** Dates the result, so that its bytes repeat. */
  deterministicTimestamp?: string;
}

type ToolCall<Options> = (
  files: Upload | Upload[],
  ...rest: Partial<Options> extends Options
    ? [options?: Options, call?: ToolCallOptions]
    : [options: Options, call?: ToolCallOptions]
) => Promise<Download>;

/** A function for each tool: `pdf-to-word` is `pdfToWord`. */
export type Tools = {
  [Name in keyof typeof TOOL_SLUGS]: ToolCall<ToolOptions[(typeof TOOL_SLUGS)[Name]]>;
};

const ACCEPTED = 202;

export function toolsOn(transport: Transport): Tools {
  const callOf =
    (slug: ToolSlug): ToolCall<object> =>
    async (files, options = {}, call = {}) => {
      const form = formOf([files].flat());
      form.set('options', JSON.stringify(options));
      if (call.deterministicTimestamp)
        form.set('deterministicTimestamp', call.deterministicTimestamp);
      const answer = await transport.send('POST', `/tools/${slug}`, form, call);
      if (answer.status !== ACCEPTED) return downloadOf(answer);

      const { signal } = call;
      const job = await new Jobs(transport).wait((jsonOf(answer) as Job).id, { signal });
      const result = await new Documents(transport).download(job.outputDocumentId, { signal });
      return { ...result, warnings: [...new Set(job.warnings.map(({ code }) => code))] };
    };
  return Object.fromEntries(
    Object.entries(TOOL_SLUGS).map(([name, slug]) => [name, callOf(slug)]),
  ) as Record<keyof Tools, ToolCall<object>>;
}
