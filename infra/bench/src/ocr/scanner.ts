import * as mupdf from 'mupdf';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { Random } from '../workloads/random.ts';
import { withComment } from '../workloads/scans.ts';
import { paragraph } from './prose.ts';

const WIDTH = 612;
const HEIGHT = 792;
const MARGIN = 72;
const SCALE = 300 / 72;
const QUALITY = 60;
const PAPER = 240;
const INK = 40;
const GRAIN = 16;

// Font, size, and how many sentences then fill a page.
const STYLES = [
  [StandardFonts.TimesRoman, 11, 36],
  [StandardFonts.Helvetica, 10, 36],
  [StandardFonts.TimesRoman, 12, 30],
  [StandardFonts.Courier, 10, 27],
] as const;

/** A page as a scanner gave it, and what was printed on it. */
export interface Sheet {
  jpeg: Uint8Array;
  text: string;
}

/** Letter pages full of text in gray at 300 dpi, each a little askew, on grainy paper. */
export async function scanSheets(count: number): Promise<Sheet[]> {
  const random = new Random(1);
  const printed = await PDFDocument.create();
  const texts = [];
  while (texts.length < count) {
    for (const [face, size, sentences] of STYLES.slice(0, count - texts.length)) {
      const text = Array.from({ length: sentences / 3 }, () => paragraph(random, 3)).join('\n\n');
      printed.addPage([WIDTH, HEIGHT]).drawText(text, {
        font: await printed.embedFont(face),
        size,
        lineHeight: 1.25 * size,
        x: MARGIN,
        y: HEIGHT - MARGIN,
        maxWidth: WIDTH - 2 * MARGIN,
      });
      texts.push(text);
    }
  }
  const original = new mupdf.PDFDocument(await printed.save());
  return texts.map((text, index) => ({ text, jpeg: scan(original.loadPage(index), random) }));
}

/** The sheets over and over, each time with other bytes, until there are so many pages. */
export async function bind(sheets: Sheet[], pages: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  while (pdf.getPageCount() < pages) {
    for (const { jpeg } of sheets.slice(0, pages - pdf.getPageCount())) {
      const image = await pdf.embedJpg(withComment(jpeg, String(pdf.getPageCount())));
      pdf.addPage([WIDTH, HEIGHT]).drawImage(image, { width: WIDTH, height: HEIGHT });
    }
  }
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

function scan(page: mupdf.Page, random: Random): Uint8Array {
  const { Matrix, Pixmap, ColorSpace, DrawDevice } = mupdf;
  const glass = new Pixmap(ColorSpace.DeviceGray, [0, 0, WIDTH * SCALE, HEIGHT * SCALE], false);
  glass.clear(255);
  const device = new DrawDevice(Matrix.scale(SCALE, SCALE), glass);
  page.run(device, Matrix.rotate(random.below(21) / 10 - 1));
  device.close();
  const pixels = glass.getPixels();
  pixels.forEach((shade, at) => {
    pixels[at] = INK + ((PAPER - INK) * shade) / 255 + random.below(GRAIN) - GRAIN / 2;
  });
  return glass.asJPEG(QUALITY);
}
