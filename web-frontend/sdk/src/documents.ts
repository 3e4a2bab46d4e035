import { downloadOf, formOf, type Download, type Upload } from './files.ts';
import type { Document, SignedLink } from './generated.ts';
import { Resource } from './resource.ts';
import type { CallOptions } from './transport.ts';

export class Documents extends Resource<Document> {
  protected readonly path = '/documents';

  upload(file: Upload, call?: CallOptions): Promise<Document> {
    return this.transport.json('POST', this.path, formOf([file]), call);
  }

  async download(id: string, call?: CallOptions): Promise<Download> {
    return downloadOf(
      await this.transport.send('GET', this.pathOf(id, 'content'), undefined, call),
    );
  }

  /** A short-lived link that needs no key. */
  downloadUrl(id: string, call?: CallOptions): Promise<SignedLink & { url: string }> {
    return this.transport.json('GET', this.pathOf(id, 'download-url'), undefined, call);
  }
}
