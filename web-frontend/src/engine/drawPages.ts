import type { PDFPageProxy } from 'pdfjs-dist';
// eslint-disable-next-line no-restricted-imports -- a page has one pdf.js, which previews share
import { openDocument } from '../preview/pdfjs';
import { MishapError } from './errors';
import { unpaced } from './unpaced';
import type { DrawingOrder } from './wasm';

/** Draws each page of `pdf` as it is asked for. pdf.js needs the DOM's fonts, so not in a Worker. */
export async function* drawPages(
  pdf: Blob,
  canvases: DrawingOrder['canvases'],
  signal: AbortSignal,
  onDrawn: (index: number, isWhole: boolean) => void,
): AsyncGenerator<ImageBitmap> {
  const done = new AbortController();
  const canvas = document.createElement('canvas');
  try {
    const opened = await openDocument(pdf, '', AbortSignal.any([signal, done.signal]));
    for (const [index, size] of canvases.entries()) {
      Object.assign(canvas, size);
      const drawn = opened.document.getPage(index + 1).then((page) => draw(page, canvas));
      const { bitmap, isWhole } = await Promise.race([drawn, opened.closed]);
      onDrawn(index, isWhole);
      yield bitmap;
    }
  } catch (cause) {
    throw new MishapError('pageUndrawable', cause);
  } finally {
    done.abort();
    canvas.width = canvas.height = 0;
  }
}

async function draw(page: PDFPageProxy, canvas: HTMLCanvasElement) {
  const unscaled = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: canvas.width / unscaled.width });
  const transform = [1, 0, 0, canvas.height / viewport.height, 0, 0];
  try {
    await unpaced(page.render({ canvas, viewport, transform })).promise;
    // pdf.js passes over an image that it cannot decode, and leaves null in its place.
    const isWhole = [...page.objs].every(([, decoded]) => decoded !== null);
    return { bitmap: await createImageBitmap(canvas), isWhole };
  } finally {
    page.cleanup();
  }
}
