import { PDFWorksError } from './error.ts';
import { downloadOf, type Download } from './files.ts';
import type { Batch, BatchItem, BatchRequest, Job, JobRequest, ToolOptions } from './generated.ts';
import { Resource, type WaitOptions } from './resource.ts';
import type { CallOptions } from './transport.ts';

export type ToolSlug = keyof ToolOptions;

/** A request whose `options` are those of its `tool`. */
export type Order<Request> = Omit<Request, 'tool' | 'options'> &
  { [Slug in ToolSlug]: { tool: Slug; options?: ToolOptions[Slug] } }[ToolSlug];

export class Jobs extends Resource<Job> {
  protected readonly path = '/jobs';

  create(order: Order<JobRequest>, call?: CallOptions): Promise<Job> {
    return this.transport.json('POST', this.path, order, call);
  }

  /** Gives the job once it has succeeded, and otherwise throws its error. */
  async wait(id: string, options?: WaitOptions<Job>): Promise<Job & { outputDocumentId: string }> {
    const job = await this.until(
      id,
      ({ state }) => state !== 'queued' && state !== 'running',
      options,
    );
    if (job.outputDocumentId) return { ...job, outputDocumentId: job.outputDocumentId };
    const code = job.state === 'canceled' ? 'job_canceled' : 'document_expired';
    throw new PDFWorksError(
      job.error ?? { code, message: `${id} is ${job.state}, and has no result.` },
    );
  }

  cancel(id: string, call?: CallOptions): Promise<Job> {
    return this.act(id, 'cancel', call);
  }
}

export class Batches extends Resource<Batch> {
  protected readonly path = '/batches';

  create(order: Order<BatchRequest>, call?: CallOptions): Promise<Batch> {
    return this.transport.json('POST', this.path, order, call);
  }

  /** Gives the batch once it has ended, however many items have failed: see its `counts`. */
  wait(id: string, options?: WaitOptions<Batch>): Promise<Batch> {
    return this.until(id, ({ state }) => state !== 'running', options);
  }

  items(id: string, call?: CallOptions): AsyncGenerator<BatchItem> {
    return this.transport.list(this.pathOf(id, 'items'), {}, call);
  }

  /** The results, as a zip. */
  async archive(
    id: string,
    { includeArtifacts = false, ...call }: CallOptions & { includeArtifacts?: boolean } = {},
  ): Promise<Download> {
    const path = `${this.pathOf(id, 'archive')}?includeArtifacts=${String(includeArtifacts)}`;
    return downloadOf(await this.transport.send('GET', path, undefined, call));
  }

  cancel(id: string, call?: CallOptions): Promise<Batch> {
    return this.act(id, 'cancel', call);
  }

  /** Runs the failed and canceled items again. */
  retry(id: string, call?: CallOptions): Promise<Batch> {
    return this.act(id, 'retry', call);
  }
}
