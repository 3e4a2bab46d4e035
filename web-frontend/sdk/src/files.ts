import type { Answer } from './transport.ts';

/** A `File`, or a name with its content. */
export type Upload = File | { filename: string; content: Blob | Uint8Array | string };

export interface Download {
  bytes: Uint8Array<ArrayBuffer>;
  filename: string;
  mimeType: string;
  /** The codes of what was left out or changed on the way. */
  warnings: string[];
}

export function formOf(files: readonly Upload[]): FormData {
  const form = new FormData();
  for (const file of files) {
    if ('content' in file) form.append('file', new Blob([file.content as BlobPart]), file.filename);
    else form.append('file', file);
  }
  return form;
}

export function downloadOf({ bytes, headers }: Answer): Download {
  const disposition = headers.get('Content-Disposition') ?? '';
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return {
    bytes,
    filename: encoded
      ? decodeURIComponent(encoded)
      : (/filename="([^"]*)"/.exec(disposition)?.[1] ?? 'result'),
    mimeType: headers.get('Content-Type') ?? 'application/octet-stream',
    warnings: headers.get('PDFWorks-Warnings')?.split(', ') ?? [],
  };
}
