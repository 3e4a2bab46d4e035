import { destinationAt, type Destination } from './destinations';
import { mishapOf, MishapError, type Mishap } from './errors';

/** Encodes drawn pages in the Worker and puts them end to end in one file, so none is held. */
export class Album {
  #destination: Destination | undefined;
  #ends: number[] = [];

  async open(path: readonly string[] | null): Promise<void> {
    this.#destination = await destinationAt(path);
    this.#ends = [];
  }

  /** Gives what went wrong, since a thrown error loses its kind on the way to the page. */
  async add(bitmap: ImageBitmap, options: ImageEncodeOptions): Promise<Mishap | null> {
    try {
      const bytes = await encoded(bitmap, options);
      const at = this.#ends.at(-1) ?? 0;
      this.#destination?.write(bytes, at);
      this.#ends.push(at + bytes.length);
      return null;
    } catch (error) {
      return mishapOf(error);
    }
  }

  async close(): Promise<Blob[]> {
    const destination = this.#destination;
    this.#destination = undefined;
    destination?.close();
    const all = (await destination?.contents()) ?? new Blob();
    return this.#ends.map((end, index) => all.slice(this.#ends[index - 1] ?? 0, end));
  }
}

async function encoded(bitmap: ImageBitmap, options: ImageEncodeOptions): Promise<Int8Array> {
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  const context = canvas.getContext('bitmaprenderer', { alpha: false });
  try {
    context?.transferFromImageBitmap(bitmap);
    return new Int8Array(await (await canvas.convertToBlob(options)).arrayBuffer());
  } catch (cause) {
    throw new MishapError('pageUndrawable', cause);
  } finally {
    // The collector does not feel the weight of pixels, and would let them pile up.
    context?.transferFromImageBitmap(null);
  }
}
