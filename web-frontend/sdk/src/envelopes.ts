import { downloadOf, formOf, type Download, type Upload } from './files.ts';
import type {
  AuditTrail,
  BulkSend,
  Correction,
  Envelope,
  EnvelopeInput,
  Template,
  TemplateInput,
} from './generated.ts';
import { Resource } from './resource.ts';
import type { CallOptions } from './transport.ts';

export class Envelopes extends Resource<Envelope> {
  protected readonly path = '/envelopes';

  /** Makes a draft. */
  create(draft: EnvelopeInput, call?: CallOptions): Promise<Envelope> {
    return this.transport.json('POST', this.path, draft, call);
  }

  override list({
    status,
    ...call
  }: CallOptions & { status?: Envelope['status'] } = {}): AsyncGenerator<Envelope> {
    return this.transport.list(this.path, status ? { status } : {}, call);
  }

  update(id: string, changes: EnvelopeInput, call?: CallOptions): Promise<Envelope> {
    return this.transport.json('PATCH', this.pathOf(id), changes, call);
  }

  send(id: string, call?: CallOptions): Promise<Envelope> {
    return this.act(id, 'send', call);
  }

  remind(id: string, call?: CallOptions): Promise<Envelope> {
    return this.act(id, 'remind', call);
  }

  correctRecipient(
    id: string,
    recipientId: string,
    correction: Correction,
    call?: CallOptions,
  ): Promise<Envelope> {
    return this.transport.json(
      'PATCH',
      this.pathOf(id, 'recipients', recipientId),
      correction,
      call,
    );
  }

  void(id: string, reason?: string, call?: CallOptions): Promise<Envelope> {
    return this.act(id, 'void', call, { reason });
  }

  audit(id: string, call?: CallOptions): Promise<AuditTrail> {
    return this.transport.json('GET', this.pathOf(id, 'audit'), undefined, call);
  }

  /** The sealed file. */
  async download(id: string, call?: CallOptions): Promise<Download> {
    return downloadOf(
      await this.transport.send('GET', this.pathOf(id, 'download'), undefined, call),
    );
  }
}

export class Templates extends Resource<Template> {
  protected readonly path = '/templates';

  create(template: TemplateInput, call?: CallOptions): Promise<Template> {
    return this.transport.json('POST', this.path, template, call);
  }

  update(id: string, changes: TemplateInput, call?: CallOptions): Promise<Template> {
    return this.transport.json('PATCH', this.pathOf(id), changes, call);
  }

  /** Sends an envelope for each row. */
  bulkSend(
    id: string,
    csv: Upload,
    { dryRun = false, ...call }: CallOptions & { dryRun?: boolean } = {},
  ): Promise<BulkSend> {
    return this.transport.json(
      'POST',
      `${this.pathOf(id, 'bulk-send')}?dryRun=${String(dryRun)}`,
      formOf([csv]),
      call,
    );
  }
}
