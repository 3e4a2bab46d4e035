import type { Size } from '../preview/painters';

/** The longer side of a new picture, in points. */
const PLACED_SIDE = 200;
/** More pixels than a page can use would only make the edit too large. */
const MOST_PIXELS = 3000;
/** A file up to this size goes in as it is, if the engine reads its type. */
const MOST_BYTES = 3 << 20;
const ENGINE_READS = /^image\/(jpeg|png|tiff)$/;

export interface PickedPicture {
  /** A data URL. */
  image: string;
  size: Size;
}

/** Asks the user for a picture. Nothing, if they think better of it. */
export async function pickPicture(): Promise<PickedPicture | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  await new Promise((done) => {
    input.onchange = input.oncancel = done;
    input.click();
  });
  const file = input.files?.[0];
  return file && pictureOf(file);
}

/** What the browser cannot decode goes on unseen: the engine reads it, or says why not. */
export async function pictureOf(file: Blob): Promise<PickedPicture> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  const { width, height } = bitmap ?? { width: PLACED_SIDE, height: PLACED_SIDE };
  const isFit = ENGINE_READS.test(file.type) && file.size <= MOST_BYTES;
  const image = await dataUrlOf(bitmap && !isFit ? await redrawn(bitmap, file.type) : file);
  bitmap?.close();
  const scale = PLACED_SIDE / Math.max(width, height);
  return { image, size: { width: width * scale, height: height * scale } };
}

function redrawn(bitmap: ImageBitmap, type: string): Promise<Blob> {
  const scale = Math.min(1, MOST_PIXELS / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: type === 'image/jpeg' ? type : 'image/png', quality: 0.9 });
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(reader.result as string);
    reader.onerror = () => fail(reader.error ?? new Error('The picture could not be read'));
    reader.readAsDataURL(blob);
  });
}
