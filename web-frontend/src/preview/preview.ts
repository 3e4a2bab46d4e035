import type { PDFPageProxy } from 'pdfjs-dist';
import {
  pdfPainter,
  picturePainter,
  type Painter,
  type Painting,
  type ScaleFor,
  type Size,
} from './painters';
import { previewQueue } from './queue';

/** The longer side of a thumbnail, in CSS pixels, at the largest that any page shows it. */
const THUMBNAIL_PIXELS = 200;
const BEFORE_THUMBNAILS = -1;

export interface Picture {
  url: string;
  /** Of what it shows, not its own. */
  size: Size;
}

/** Draws one file's pages. Their thumbnails are kept, compressed and not as bitmaps. */
export class Preview {
  readonly #painter: Painter;
  readonly #pictures = new Map<number, Picture>();

  private constructor(painter: Painter) {
    this.#painter = painter;
    painter.closed.catch(() => {
      for (const { url } of this.#pictures.values()) URL.revokeObjectURL(url);
      this.#pictures.clear();
    });
  }

  /** A preview of a PDF that lasts until `signal` aborts, or why there is none. */
  static async open(
    file: Blob,
    password: string,
    signal: AbortSignal,
  ): Promise<Preview | 'locked' | 'unavailable'> {
    if (file.size === 0) return 'unavailable';
    try {
      return await previewQueue.run(
        signal,
        async () => {
          const { openDocument } = await import('./pdfjs');
          return new Preview(pdfPainter(await openDocument(file, password, signal)));
        },
        BEFORE_THUMBNAILS,
      );
    } catch (error) {
      return error instanceof Error && error.name === 'PasswordException'
        ? 'locked'
        : 'unavailable';
    }
  }

  static ofPicture(file: Blob, signal: AbortSignal): Preview {
    return new Preview(picturePainter(file, signal));
  }

  /** For a file that the engine wrote, whose type can be believed. */
  static async ofResult(file: Blob, signal: AbortSignal): Promise<Preview | null> {
    if (file.type.startsWith('image/')) return Preview.ofPicture(file, signal);
    const opened = await Preview.open(file, '', signal);
    return opened instanceof Preview ? opened : null;
  }

  get pageCount(): number {
    return this.#painter.pageCount;
  }

  /** For a page's size and text. It may never settle once the file is closed. */
  pdfPage(page: number): Promise<PDFPageProxy> {
    return this.#painter.pdfPage(page);
  }

  cached(page: number): Picture | undefined {
    return this.#pictures.get(page);
  }

  /** Of the pictures that are waiting, the one with the lowest `rank` is drawn next. */
  picture(page: number, signal: AbortSignal, rank: number): Promise<Picture> {
    return previewQueue.run(
      signal,
      async () => {
        const picture = this.cached(page) ?? (await this.#thumbnail(page, signal));
        this.#pictures.set(page, picture);
        return picture;
      },
      rank,
    );
  }

  paint(page: number, scaleFor: ScaleFor, signal: AbortSignal): Promise<Painting> {
    return previewQueue.run(signal, () => this.#paint(page, scaleFor, signal), BEFORE_THUMBNAILS);
  }

  #paint(page: number, scaleFor: ScaleFor, signal: AbortSignal): Promise<Painting> {
    return Promise.race([this.#painter.paint(page, scaleFor, signal), this.#painter.closed]);
  }

  async #thumbnail(page: number, signal: AbortSignal): Promise<Picture> {
    const pixels = THUMBNAIL_PIXELS * Math.min(Math.max(devicePixelRatio, 1.5), 2);
    const scaleFor = ({ width, height }: Size) => pixels / Math.max(width, height);
    const { canvas, size } = await this.#paint(page, scaleFor, signal);
    // Chromium encodes WebP on another thread, but JPEG and PNG only when this one is idle.
    const image = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/webp', 0.8));
    if (!image) throw new Error('The page has no area to draw');
    return { url: URL.createObjectURL(image), size };
  }
}
