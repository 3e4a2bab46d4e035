// Loaded here, the core is what pdf.js parses with, in this thread and with no Worker of its own.
import '#generated/pdfjs-core.js';
import {
  getDocument,
  OPS,
  VerbosityLevel,
  type PDFPageProxy,
} from 'pdfjs-dist/legacy/build/pdf.mjs';
import { unpaced } from '../unpaced';
import { ASSETS } from './assets';
import type { Area, Probe } from './order';

/** Enough for some pixels to lie wholly inside the narrowest area. */
const PIXELS_ACROSS = 8;
const LONGEST_SIDE = 2000;
/** Black in CMYK is drawn as #2c2e35. */
const LIGHTEST_BLACK = 64;

/** A Worker has no DOM to hold SVG filters. pdf.js does without, as it does in Node. */
class NoFilters {
  addFilter = () => 'none';
  addAlphaFilter = () => 'none';
  addLuminosityFilter = () => 'none';
  addKnockoutFilter = () => 'none';
  destroy = () => undefined;
}

/** How much of each area is drawn black. Null for a page that cannot be drawn. */
export async function paintAreas(pdf: Uint8Array, probes: Probe[]): Promise<(number[] | null)[]> {
  const loading = getDocument({
    ...ASSETS,
    data: pdf,
    verbosity: VerbosityLevel.ERRORS,
    ownerDocument: { createElement: () => new OffscreenCanvas(1, 1) } as unknown as Document,
    FilterFactory: NoFilters,
    disableFontFace: true,
    useSystemFonts: true,
  });
  const shares = [];
  for (const probe of probes) {
    const painted = loading.promise.then(async (file) => {
      const page = await file.getPage(probe.page);
      return darkShares(page, probe.areas).finally(() => page.cleanup());
    });
    shares.push(await painted.catch(() => null));
  }
  await loading.destroy();
  return shares;
}

/** Areas are drawn together, or in halves where one picture would be too coarse. */
async function darkShares(page: PDFPageProxy, areas: Area[]): Promise<number[]> {
  if (areas.length === 0) return [];
  const view = areas.reduce(union);
  const narrowest = areas.reduce((least, area) => Math.min(least, ...sidesOf(area)), Infinity);
  const wanted = Math.max(1, PIXELS_ACROSS / narrowest);
  const most = LONGEST_SIDE / Math.max(1, ...sidesOf(view));
  if (wanted > most && areas.length > 1) {
    const half = areas.length >> 1;
    const first = await darkShares(page, areas.slice(0, half));
    return first.concat(await darkShares(page, areas.slice(half)));
  }
  const scale = Math.min(wanted, most);
  const picture = await paint(page, view, scale);
  return areas.map(([left, bottom, right, top]) => {
    // The pixels wholly inside, since one on the edge is grey.
    const x = Math.ceil((left - view[0]) * scale);
    const y = Math.ceil((view[3] - top) * scale);
    const width = Math.max(1, Math.floor((right - view[0]) * scale) - x);
    const height = Math.max(1, Math.floor((view[3] - bottom) * scale) - y);
    return darkShare(picture.getImageData(x, y, width, height).data);
  });
}

/** Straight from user space, so rotation, cropping and the page's unit play no part. */
async function paint(page: PDFPageProxy, view: Area, scale: number) {
  const [width, height] = sidesOf(view);
  const canvas = new OffscreenCanvas(width * scale + 2, height * scale + 2);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  if (!context) throw new Error('There is no canvas');
  const viewport = page.getViewport({ scale, rotation: 0 });
  viewport.transform = [scale, 0, 0, -scale, -view[0] * scale, view[3] * scale];
  const rendering = page.render({
    canvas: canvas as unknown as HTMLCanvasElement,
    viewport,
    // Glyphs are counted instead, and a box's label is no gap in it.
    operationsFilter: (index, { fnArray }) => fnArray[index] !== OPS.showText,
  });
  await unpaced(rendering).promise;
  return context;
}

function darkShare(rgba: Uint8ClampedArray): number {
  let dark = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    const lightest = Math.max(rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0);
    if (lightest <= LIGHTEST_BLACK && rgba[at + 3] !== 0) dark++;
  }
  return dark / (rgba.length / 4);
}

function sidesOf([left, bottom, right, top]: Area): [width: number, height: number] {
  return [right - left, top - bottom];
}

function union(a: Area, b: Area): Area {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}
