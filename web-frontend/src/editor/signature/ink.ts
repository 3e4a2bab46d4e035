/** Finds the writing in a photograph of paper. */
import type { Rect } from '../../viewer/geometry';
import { blotsOf, joined, type Pixels } from './blots';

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
  const { data, width, height } = pixels;
  const reach = Math.max(Math.round(STROKE_REACH * Math.max(width, height)), 6);
  const darkness = darknessOf(pixels, reach);
  const darkest = darkness.reduce((a, b) => Math.max(a, b), 0) / 255;
  const clear = Math.max(FAINTEST_INK, 0.25 * darkest);
  const solid = Math.max(clear + 0.08, 0.65 * darkest);
  for (let at = 0; at < darkness.length; at++) {
    data[4 * at + 3] = ((darkness[at] ?? 0) - 255 * clear) / (solid - clear);
  }

  for (const { places } of sliversOfDesk(pixels, reach))
    for (const at of places) data[4 * at + 3] = 0;
  // Or whatever else the photograph shows would stay in the file, unseen.
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0) data[at] = data[at + 1] = data[at + 2] = 0;
  }
}

/** What shows of the desk along the picture's edge can be as thin as a line. */
function sliversOfDesk(pixels: Pixels, reach: number) {
  const { width, height } = pixels;
  const toEdge = (at: number) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return Math.min(x, y, width - 1 - x, height - 1 - y);
  };
  const touching = blotsOf(pixels, 1).filter(({ places }) => places.some((at) => toEdge(at) === 0));
  const hugging = touching.filter(({ places }) => places.every((at) => toEdge(at) <= reach));
  // Where the writing itself reaches the edge, a small blot there is more likely the dot of an i.
  const isCutClose = hugging.length < touching.length;
  return hugging.filter(
    ({ left, top, right, bottom }) => !isCutClose || Math.max(right - left, bottom - top) > reach,
  );
}

/** How much darker each pixel is than the paper round it, from 0 to 255. */
function darknessOf(pixels: Pixels, reach: number): Uint8ClampedArray {
  const { data } = pixels;
  const greys = new Uint8ClampedArray(data.length / 4);
  for (let at = 0; at < data.length; at += 4) {
    const grey = 0.3 * (data[at] ?? 0) + 0.59 * (data[at + 1] ?? 0) + 0.11 * (data[at + 2] ?? 0);
    greys[at / 4] = 255 - ((255 - grey) * (data[at + 3] ?? 0)) / 255;
  }
  // Growing the light and then the dark closes over thin lines, and leaves edges where they are.
  const negative = (values: Uint8ClampedArray) => values.map((value) => 255 - value);
  const paper = negative(spread(negative(spread(greys, pixels, reach)), pixels, reach));
  const desk = DARKEST_PAPER * paper.reduce((a, b) => Math.max(a, b), 1);
  return paper.map((ground, at) => (ground < desk ? 0 : 255 * (1 - (greys[at] ?? 0) / ground)));
}

/** Gives each pixel the greatest value in a square round it, in steps that treble. */
function spread(values: Uint8ClampedArray, { width, height }: Pixels, reach: number) {
  let [from, to] = [values.slice(), values.slice()];
  function pass(dx: number, dy: number) {
    for (let y = 0; y < height; y++) {
      const above = width * Math.max(y - dy, 0);
      const below = width * Math.min(y + dy, height - 1);
      for (let x = 0; x < width; x++) {
        const before = from[above + Math.max(x - dx, 0)] ?? 0;
        const after = from[below + Math.min(x + dx, width - 1)] ?? 0;
        to[width * y + x] = Math.max(before, from[width * y + x] ?? 0, after);
      }
    }
    [from, to] = [to, from];
  }
  for (let step = 1, left = reach; left > 0; left -= step, step = Math.min(3 * step, left)) {
    pass(step, 0);
    pass(0, step);
  }
  return from;
}

/** The box round what is not transparent, without stray specks; undefined if there is nothing. */
export function inkBounds(pixels: Pixels): Rect | undefined {
  const blots = blotsOf(pixels, VISIBLE_ALPHA);
  if (blots.length === 0) return undefined;
  const largest = blots.reduce((most, { places }) => Math.max(most, places.length), 0);
  const body = joined(blots.filter(({ places }) => places.length >= SPECK * largest));
  const near = (body.bottom - body.top) / 3;
  const { left, top, right, bottom } = joined(
    blots
      .filter((blot) => blot.right >= body.left - near && blot.left <= body.right + near)
      .filter((blot) => blot.bottom >= body.top - near && blot.top <= body.bottom + near),
  );
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
