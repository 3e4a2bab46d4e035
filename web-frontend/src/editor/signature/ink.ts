/** Finds the writing in a photograph of paper. */
import type { Rect } from '../../viewer/geometry';

/** As `ImageData`: red, green, blue and alpha, row by row. */
export interface Pixels {
  data: Uint8ClampedArray;
  width: number;
  height: number;
}

/** A line is taken to be thinner than twice this share of the picture's longer side. */
const STROKE_REACH = 0.03;
/** Grain, creases and writing on the back are not this much darker than the paper round them. */
const FAINTEST_INK = 0.14;
/** What is darker than this share of the brightest paper is the desk under it. */
const DARKEST_PAPER = 0.4;
/** A blot with less than this share of the largest one's pixels counts only near the others. */
const SPECK = 0.03;
const VISIBLE_ALPHA = 40;

export function hasClearGround({ data }: Pixels): boolean {
  let clear = 0;
  for (let at = 3; at < data.length; at += 4) if (data[at] === 0) clear++;
  return clear > data.length / 4 / 5;
}

/** Makes the paper transparent, in place. Each pixel is judged by the paper near it, so shadows go. */
export function clearPaper(pixels: Pixels): void {
  const { data } = pixels;
  const lightness = new Uint8ClampedArray(data.length / 4).map((_, at) => {
    const channel = (index: number) => data[4 * at + index] ?? 0;
    const grey = 0.3 * channel(0) + 0.59 * channel(1) + 0.11 * channel(2);
    return 255 - ((255 - grey) * channel(3)) / 255;
  });
  // Growing the light and shrinking it again closes over thin lines, and leaves edges where they are.
  const paper = spread(spread(lightness, pixels, Math.max), pixels, Math.min);
  const desk = DARKEST_PAPER * paper.reduce((a, b) => Math.max(a, b), 1);
  const darkness = Float32Array.from(paper, (ground, at) =>
    ground < desk ? 0 : 1 - (lightness[at] ?? 0) / ground,
  );
  const darkest = darkness.reduce((a, b) => Math.max(a, b), 0);
  const clear = Math.max(FAINTEST_INK, 0.25 * darkest);
  const solid = Math.max(clear + 0.08, 0.65 * darkest);
  darkness.forEach((dark, at) => {
    data[4 * at + 3] = (255 * (dark - clear)) / (solid - clear);
    // Or whatever else the photograph shows would stay in the file, unseen.
    if (data[4 * at + 3] === 0) data.fill(0, 4 * at, 4 * at + 3);
  });
}

/** Gives each pixel the `pick` of those in a square round it, in steps that treble. */
function spread(
  values: Uint8ClampedArray,
  { width, height }: Pixels,
  pick: (a: number, b: number, c: number) => number,
): Uint8ClampedArray {
  let [from, to] = [values.slice(), values.slice()];
  let left = Math.max(Math.round(STROKE_REACH * Math.max(width, height)), 6);
  for (let step = 1; left > 0; left -= step, step = Math.min(3 * step, left)) {
    for (const across of [true, false]) {
      const [length, stride] = across ? [width, 1] : [height, width];
      for (let at = 0; at < from.length; at++) {
        const place = across ? at % width : Math.floor(at / width);
        const before = from[at - stride * Math.min(step, place)] ?? 0;
        const after = from[at + stride * Math.min(step, length - 1 - place)] ?? 0;
        to[at] = pick(before, from[at] ?? 0, after);
      }
      [from, to] = [to, from];
    }
  }
  return from;
}

/** The box round what is not transparent, without stray specks; undefined if there is nothing. */
export function inkBounds(pixels: Pixels): Rect | undefined {
  const blots = blotsOf(pixels);
  if (blots.length === 0) return undefined;
  const largest = blots.reduce((most, { size }) => Math.max(most, size), 0);
  const body = blots.filter(({ size }) => size >= SPECK * largest).reduce(joined);
  const near = (body.bottom - body.top) / 3;
  const { left, top, right, bottom } = blots
    .filter((blot) => blot.right >= body.left - near && blot.left <= body.right + near)
    .filter((blot) => blot.bottom >= body.top - near && blot.top <= body.bottom + near)
    .reduce(joined);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Pixels of ink that touch. */
type Blot = Record<'left' | 'top' | 'right' | 'bottom' | 'size', number>;

const joined = (a: Blot, b: Blot): Blot => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
  size: a.size + b.size,
});

function blotsOf({ data, width, height }: Pixels): Blot[] {
  const unseen = new Uint8Array(width * height).map((_, at) =>
    Number((data[4 * at + 3] ?? 0) >= VISIBLE_ALPHA),
  );
  const blots: Blot[] = [];
  for (let start = unseen.indexOf(1); start >= 0; start = unseen.indexOf(1, start)) {
    let blot: Blot = { left: width, top: height, right: 0, bottom: 0, size: 0 };
    const open = [start];
    for (let at = open.pop(); at !== undefined; at = open.pop()) {
      if (!unseen[at]) continue;
      unseen[at] = 0;
      const [x, y] = [at % width, Math.floor(at / width)];
      blot = joined(blot, { left: x, top: y, right: x, bottom: y, size: 1 });
      open.push(at - width, at + width, x > 0 ? at - 1 : at, x < width - 1 ? at + 1 : at);
    }
    blots.push(blot);
  }
  return blots;
}
