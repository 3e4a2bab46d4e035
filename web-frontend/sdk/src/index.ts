import { Documents } from './documents.ts';
import { Envelopes, Templates } from './envelopes.ts';
import type { Usage } from './generated.ts';
import { Batches, Jobs } from './jobs.ts';
import { toolsOn, type Tools } from './tools.ts';
import { Transport, type CallOptions, type ClientOptions } from './transport.ts';
import { verify, Webhooks } from './webhooks.ts';

export { PDFWorksError } from './error.ts';
export type { Download, Upload } from './files.ts';
export type * from './generated.ts';
export type { Order, ToolSlug } from './jobs.ts';
export type { WaitOptions } from './resource.ts';
export type { ToolCallOptions } from './tools.ts';
export type { CallOptions, ClientOptions };

/** For a receiver that has no API key. */
export const webhooks = { verify };

export class PDFWorks {
  readonly tools: Tools;
  readonly documents: Documents;
  readonly jobs: Jobs;
  readonly batches: Batches;
  readonly envelopes: Envelopes;
  readonly templates: Templates;
  readonly webhooks: Webhooks;
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    const transport = (this.#transport = new Transport(options));
    this.tools = toolsOn(transport);
    this.documents = new Documents(transport);
    this.jobs = new Jobs(transport);
    this.batches = new Batches(transport);
    this.envelopes = new Envelopes(transport);
    this.templates = new Templates(transport);
    this.webhooks = new Webhooks(transport);
  }

  usage(call?: CallOptions): Promise<Usage> {
    return this.#transport.json('GET', '/usage', undefined, call);
  }
}
