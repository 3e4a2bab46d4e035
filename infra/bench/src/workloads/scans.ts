import jpeg from 'jpeg-js';
import { PDFDocument } from 'pdf-lib';
import { Random } from './random.ts';

// A letter page at 150 dpi, which comes to about 480 KB.
const WIDTH = 1275;
const HEIGHT = 1650;
const QUALITY = 50;
const MARGIN = 150;
const LINE_HEIGHT = 30;
const GLYPH_HEIGHT = 15;

// Encoding thousands of pictures would take many minutes. A few serve, each page's made unique.
const PICTURES = 8;
let pictures: Buffer[] | undefined;

/** A scanner's output: one JPEG a page, until the file holds about this many bytes. */
export async function makeScans(seed: number, bytes: number): Promise<Uint8Array> {
  pictures ??= Array.from({ length: PICTURES }, (_, index) => scanOfText(new Random(index)));
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (let size = 0; size < bytes;) {
    for (const picture of pictures) {
      if (size >= bytes) break;
      const image = await pdf.embedJpg(withComment(picture, `${seed}/${pdf.getPageCount()}`));
      pdf.addPage([612, 792]).drawImage(image, { width: 612, height: 792 });
      size += picture.length;
    }
  }
  return pdf.save({ useObjectStreams: false, objectsPerTick: Infinity });
}

/** Lines of dark specks on grainy paper. */
function scanOfText(random: Random): Buffer {
  const data = Buffer.alloc(WIDTH * HEIGHT * 4);
  for (let y = 0; y < HEIGHT; y++) {
    const onLine = y > MARGIN && y < HEIGHT - MARGIN && y % LINE_HEIGHT < GLYPH_HEIGHT;
    for (let x = 0; x < WIDTH; x++) {
      const inked = onLine && x > MARGIN && x < WIDTH - MARGIN && random.below(3) === 0;
      const start = (y * WIDTH + x) * 4;
      data.fill((inked ? 60 : 225) + random.below(24), start, start + 3);
    }
  }
  return jpeg.encode({ data, width: WIDTH, height: HEIGHT }, QUALITY).data;
}

/** Puts a comment segment before the end marker, so that no tool can store two pages as one. */
export function withComment(picture: Uint8Array, text: string): Uint8Array {
  const comment = Buffer.from([0xff, 0xfe, 0, text.length + 2, ...Buffer.from(text)]);
  return Buffer.concat([picture.subarray(0, -2), comment, picture.subarray(-2)]);
}
