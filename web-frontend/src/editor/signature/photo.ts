import type { Rect } from '../../viewer/geometry';
import { aspectOf, type Autograph } from './autograph';
import { clearPaper, hasClearGround, inkBounds } from './ink';

/** The longer side, in pixels, at which ink is looked for, and that of what is kept. */
const SEARCHED = 1400;
const KEPT = 800;

export type PhotoFault = 'unreadable' | 'blank';

/** The writing in a picture, trimmed and shrunk, as a new PNG that has none of its metadata. */
export async function fromPhoto(file: Blob, quarterTurns: number): Promise<Autograph | PhotoFault> {
  const picture = await decoded(file);
  if (!picture) return 'unreadable';
  const whole = { x: 0, y: 0, width: picture.naturalWidth, height: picture.naturalHeight };
  const sheet = copyOf(picture, whole, SEARCHED, 0);
  const pixels = sheet.getImageData(0, 0, sheet.canvas.width, sheet.canvas.height);
  if (!hasClearGround(pixels)) clearPaper(pixels);
  const bounds = inkBounds(pixels);
  if (!bounds) return 'blank';
  sheet.putImageData(pixels, 0, 0);
  const { canvas } = copyOf(sheet.canvas, bounds, KEPT, quarterTurns);
  return { likeness: { image: canvas.toDataURL('image/png') }, aspect: aspectOf(canvas) };
}

/** An `img` stands upright as the camera's orientation tag says. */
async function decoded(file: Blob): Promise<HTMLImageElement | undefined> {
  const picture = new Image();
  picture.src = URL.createObjectURL(file);
  try {
    await picture.decode();
    return picture.naturalWidth > 0 ? picture : undefined;
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(picture.src);
  }
}

function copyOf(
  source: CanvasImageSource,
  part: Rect,
  longestSide: number,
  quarterTurns: number,
): CanvasRenderingContext2D {
  const scale = Math.min(longestSide / Math.max(part.width, part.height), 1);
  const [width, height] = [Math.ceil(part.width * scale), Math.ceil(part.height * scale)];
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = quarterTurns % 2 ? [height, width] : [width, height];
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The browser gave no canvas');
  context.imageSmoothingQuality = 'high';
  context.translate(canvas.width / 2, canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.translate(-width / 2, -height / 2);
  context.drawImage(source, part.x, part.y, part.width, part.height, 0, 0, width, height);
  return context;
}
