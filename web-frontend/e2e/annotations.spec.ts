import { execFileSync } from 'node:child_process';
import { degrees, PDFDict, PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { expect } from '@playwright/test';
import { pointOn } from './support/contract';
import { test, type ToolPage } from './support/toolPage';

/** In points from the top left corner: of its cell, or of the page as it is shown. */
type Point = readonly [x: number, y: number];

interface Kind {
  button: string;
  mouse: Point[];
  /** Two corners of its ink, where those are not the ends of the mouse's path. */
  ink?: Point[];
  /** Its ink follows the mouse, and does not just span the same box. */
  traces?: true;
  finish?: (tool: ToolPage) => Promise<void>;
}

const TOLERANCE = 2;
const ROTATIONS = [0, 90, 180, 270];
const [WIDTH, HEIGHT] = [600, 300];
const CELL = { width: 150, height: 100, across: 4 };
const PIXELS_A_POINT = 2;

/** Courier at 10 points: each letter is 6 wide, and its line reaches from 8 above to 2 below. */
const WORD = { text: 'Agreement', x: 30, baseline: 50, end: 84 };

const path = (...numbers: number[]) =>
  numbers.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, numbers[at + 1] ?? 0]]));
const overWord = path(WORD.x + 1, WORD.baseline - 3, WORD.end - 1, WORD.baseline - 3);
const alongWord = (top: number, bottom: number) =>
  path(WORD.x, WORD.baseline + top, WORD.end, WORD.baseline + bottom);
const typing = (text: string) => (tool: ToolPage) => tool.page.keyboard.insertText(text);

const MARKS: Kind[] = [
  { button: 'Highlight', mouse: overWord, ink: alongWord(-8, 2) },
  { button: 'Underline', mouse: overWord, ink: alongWord(1, 2) },
  { button: 'Strike out', mouse: overWord, ink: alongWord(-3, -2) },
];

const KINDS: Kind[] = [
  ...MARKS,
  { button: 'Note', mouse: path(40, 30, 70, 54), finish: typing('Why?') },
  { button: 'Text box', mouse: path(20, 25, 120, 65), finish: fillAndType },
  { button: 'Drawing', mouse: path(20, 70, 50, 20, 90, 80, 125, 45), traces: true },
  { button: 'Rectangle', mouse: path(115, 75, 25, 30) },
  { button: 'Ellipse', mouse: path(30, 20, 120, 70) },
  { button: 'Line', mouse: path(25, 75, 110, 30), traces: true },
  { button: 'Arrow', mouse: path(30, 20, 105, 80), traces: true },
  { button: 'Stamp', mouse: path(20, 30, 130, 70) },
  { button: 'Link', mouse: path(35, 40, 115, 62), finish: typing('example.com') },
];

/** Without a fill, nothing but its letters would show where the box is. */
async function fillAndType(tool: ToolPage) {
  await tool.page.keyboard.insertText('Yes');
  await tool.page.getByRole('group', { name: 'Fill' }).getByLabel('Yellow').check();
}

function inCell(index: number, [x, y]: Point): Point {
  const [column, row] = [index % CELL.across, Math.floor(index / CELL.across)];
  return [column * CELL.width + x, row * CELL.height + y];
}

/** Four cropped pages that all show alike, though each is turned another way. */
async function makeTurnedPages(): Promise<Buffer> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Courier);
  const [left, bottom] = [35, 70];
  for (const rotation of ROTATIONS) {
    const page = pdf.addPage([800, 900]);
    const [width, height] = rotation % 180 ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT];
    page.setCropBox(left, bottom, width, height);
    page.setRotation(degrees(rotation));
    for (const index of MARKS.keys()) {
      const [across, down] = inCell(index, [WORD.x, WORD.baseline]);
      const [x = 0, y = 0] =
        {
          0: [across, HEIGHT - down],
          90: [down, across],
          180: [WIDTH - across, down],
          270: [HEIGHT - down, WIDTH - across],
        }[rotation] ?? [];
      const place = { x: left + x, y: bottom + y, rotate: degrees(rotation) };
      page.drawText(WORD.text, { font, size: 10, ...place });
    }
  }
  return Buffer.from(await pdf.save());
}

async function drawEachKind(tool: ToolPage, number: number) {
  const { page } = tool;
  await page.getByLabel('Page shown').fill(String(number));
  const [left, top] = await pointOn(page, { page: number, x: 0, y: 0 });
  const [right] = await pointOn(page, { page: number, x: WIDTH, y: 0 });
  const zoom = (right - left) / WIDTH;
  for (const [cell, kind] of KINDS.entries()) {
    await tool.button(kind.button).click();
    for (const [step, point] of kind.mouse.entries()) {
      const [x, y] = inCell(cell, point);
      await page.mouse.move(left + x * zoom, top + y * zoom);
      if (step === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await kind.finish?.(tool);
  }
}

/** A link shows nothing until it has a border. */
async function withLinksOutlined(saved: Buffer): Promise<Buffer> {
  const pdf = await PDFDocument.load(saved, { updateMetadata: false });
  for (const [, object] of pdf.context.enumerateIndirectObjects()) {
    if (object instanceof PDFDict && object.get(PDFName.of('Subtype')) === PDFName.of('Link')) {
      object.set(PDFName.of('Border'), pdf.context.obj([0, 0, 1]));
    }
  }
  return Buffer.from(await pdf.save());
}

/** The places that poppler draws otherwise with the annotations than without them. */
function inkOn(pdf: Buffer, number: number): Point[] {
  const [columns, rows] = [WIDTH * PIXELS_A_POINT, HEIGHT * PIXELS_A_POINT];
  const options = `-cropbox -r ${72 * PIXELS_A_POINT} -f ${number} -l ${number}`.split(' ');
  const render = (...more: string[]) =>
    execFileSync('pdftoppm', [...options, ...more, '-'], { input: pdf, maxBuffer: Infinity });
  const [marked, bare] = [render(), render('-hide-annotations')];
  const header = `P6\n${columns} ${rows}\n255\n`;
  expect(marked.toString('latin1', 0, header.length)).toBe(header);
  const ink: Point[] = [];
  for (let pixel = 0; pixel < columns * rows; pixel++) {
    const at = header.length + 3 * pixel;
    if (marked.readUIntBE(at, 3) === bare.readUIntBE(at, 3)) continue;
    const [x, y] = [(pixel % columns) + 0.5, Math.floor(pixel / columns) + 0.5];
    ink.push([x / PIXELS_A_POINT, y / PIXELS_A_POINT]);
  }
  return ink;
}

/** Left, top, right and bottom. */
const edgesOf = (points: Point[]) =>
  [Math.min, Math.max].flatMap((outermost) =>
    ([0, 1] as const).map((axis) => outermost(...points.map((point) => point[axis]))),
  );

/** In points, how far the ink in its cell is at worst from where it was drawn. */
function missOf(pageInk: Point[], index: number, { mouse, ink = mouse, traces }: Kind): number {
  const [left, top] = inCell(index, [0, 0]);
  const found = pageInk
    .map(([x, y]): Point => [x - left, y - top])
    .filter(([x, y]) => x >= 0 && y >= 0 && x < CELL.width && y < CELL.height);
  const [wanted, edges] = [edgesOf(ink), edgesOf(found)];
  const nearest = ([toX, toY]: Point) =>
    Math.min(...found.map(([x, y]) => Math.hypot(x - toX, y - toY)));
  return Math.max(
    ...edges.map((edge, side) => Math.abs(edge - (wanted[side] ?? Infinity))),
    ...(traces ? mouse.map(nearest) : []),
  );
}

test('poppler shows each kind of annotation where it was drawn, however the page is turned', async ({
  tool,
}) => {
  test.slow();
  await tool.open('/annotate-pdf', { name: 'turned.pdf', buffer: await makeTurnedPages() });
  await tool.button('Fill the window').click();
  for (const index of ROTATIONS.keys()) await drawEachKind(tool, index + 1);
  const saved = await withLinksOutlined(await tool.runAndDownload());

  for (const [index, rotation] of ROTATIONS.entries()) {
    const ink = inkOn(saved, index + 1);
    for (const [cell, kind] of KINDS.entries()) {
      const miss = missOf(ink, cell, kind);
      expect.soft(miss, `${kind.button} at ${rotation}°`).toBeLessThanOrEqual(TOLERANCE);
    }
  }
});
