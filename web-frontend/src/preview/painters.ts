import type { PDFPageProxy } from 'pdfjs-dist';
import type { OpenDocument } from './pdfjs';

/** In points for a page as it is displayed, in pixels for a picture. */
export interface Size {
  width: number;
  height: number;
}

export interface Painting {
  canvas: HTMLCanvasElement;
  size: Size;
}

/** How many pixels to give each unit of something of this size. */
export type ScaleFor = (size: Size) => number;

export interface Painter {
  pageCount: number;
  /** Rejects once the file is closed. */
  closed: Promise<never>;
  paint(page: number, scaleFor: ScaleFor, signal: AbortSignal): Promise<Painting>;
  pdfPage(page: number): Promise<PDFPageProxy>;
}

export function pdfPainter({ document, closed }: OpenDocument): Painter {
  return {
    pageCount: document.numPages,
    closed,
    pdfPage: (page) => document.getPage(page),
    async paint(pageNumber, scaleFor, signal) {
      const page = await document.getPage(pageNumber);
      signal.throwIfAborted();
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: scaleFor({ width, height }) });
      const canvas = newCanvas(viewport.width, viewport.height);
      const rendering = page.render({ canvas, viewport });
      signal.addEventListener('abort', () => rendering.cancel());
      try {
        await rendering.promise;
      } finally {
        page.cleanup();
      }
      return { canvas, size: { width, height } };
    },
  };
}

/** For what the browser decodes itself. It turns a photograph as its EXIF data says. */
export function picturePainter(file: Blob, lifetime: AbortSignal): Painter {
  return {
    pageCount: 1,
    closed: new Promise((_, reject) => {
      lifetime.addEventListener('abort', () => reject(lifetime.reason as Error));
    }),
    pdfPage: () => Promise.reject(new TypeError('A picture has no PDF page')),
    async paint(_, scaleFor) {
      const bitmap = await createImageBitmap(file);
      const size = { width: bitmap.width, height: bitmap.height };
      const scale = scaleFor(size);
      const canvas = newCanvas(size.width * scale, size.height * scale);
      const context = canvas.getContext('2d');
      if (context) context.imageSmoothingQuality = 'high';
      context?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
      bitmap.close();
      return { canvas, size };
    },
  };
}

function newCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  return canvas;
}
