import { PDFDocument, PDFName } from '@cantoo/pdf-lib';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import type { Area } from './order';
import { paintAreas } from './paintAreas';
import { readPages } from './readPages';

const SECRET = 'BT /F1 10 Tf 20 50 Td (Top secret) Tj ET';
const BOX = '18 47 60 12 re f';
const AREA: Area = [18, 47, 78, 59];
const BELOW: Area = [18, 20, 78, 32];

vi.stubGlobal('OffscreenCanvas', function (width: number, height: number) {
  return createCanvas(width, height);
});

type Entries = (pdf: PDFDocument) => Record<string, unknown>;

function resourcesWith(more: object = {}) {
  return { Font: { F1: { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' } }, ...more };
}

function form({ context }: PDFDocument, content: string, entries: object = {}) {
  const own = { Subtype: 'Form', BBox: [0, 0, 200, 100], Resources: resourcesWith() };
  return context.register(context.stream(content, { ...own, ...entries }));
}

async function showing(content: string, entries: Entries = () => ({})): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const { node } = pdf.addPage([200, 100]);
  const Contents = pdf.context.register(pdf.context.stream(content));
  const all = { Contents, Resources: resourcesWith(), ...entries(pdf) };
  for (const [key, value] of Object.entries(all)) {
    node.set(PDFName.of(key), pdf.context.obj(value as never));
  }
  return pdf.save();
}

async function read(pdf: Uint8Array, areas: Area[] = [], pages = 1) {
  const order = { pages, wantsText: true, probes: [{ page: 1, areas }] };
  const [reading] = await readPages(pdf, order, [1]);
  return reading && { text: reading.text, glyphs: reading.glyphs.get(0) };
}

async function paint(pdf: Uint8Array, areas: Area[]) {
  return (await paintAreas(pdf.slice(), [{ page: 1, areas }]))[0];
}

test.each([
  '3 Tr',
  '1 0 0 1 -5000 9000 cm',
  '0 0 1 1 re W n',
  '0.6 0.8 -0.8 0.6 0 0 cm',
  '-1 0 0 1 200 0 cm',
  '/Span <</ActualText(harmless)>> BDC',
  '/Missing gs /Missing Do',
])('text is read after %s', async (before) => {
  expect((await read(await showing(`${before} ${SECRET}`)))?.text).toBe('Top secret');
});

test('text comes in the order of the content, line by line', async () => {
  const pdf = await showing('BT /F1 10 Tf 20 20 Td (low) Tj 0 50 Td (high) Tj ET');

  expect((await read(pdf))?.text).toBe('low\nhigh');
});

test('every appearance of a hidden annotation is read, where the annotation is', async () => {
  const pdf = await showing('', (file) => {
    const AP = { N: { On: form(file, SECRET) }, D: form(file, 'BT /F1 9 Tf (pressed) Tj ET') };
    return { Annots: [{ Subtype: 'Widget', F: 2, Rect: [0, -27, 200, 73], AS: 'Off', AP }] };
  });

  expect(await read(pdf, [AREA, BELOW])).toEqual({ text: 'pressed\nTop secret', glyphs: [0, 9] });
});

test('glyphs are counted where a form puts them', async () => {
  const pdf = await showing('q 1 0 0 1 0 -7 cm /X Do Q', (file) => {
    const X = form(file, SECRET, { Matrix: [1, 0, 0, 1, 0, -20] });
    return { Resources: { XObject: { X } } };
  });

  expect((await read(pdf, [AREA, BELOW]))?.glyphs).toEqual([0, 9]);
});

test.each([{}, { Rotate: 270 }, { CropBox: [100, 0, 200, 40] }, { UserUnit: 10 }])(
  'an area is in user space on a page with %o',
  async (entries) => {
    const pdf = await showing(`${BOX} 1 g ${SECRET}`, () => entries);

    expect((await read(pdf, [AREA, BELOW]))?.glyphs).toEqual([9, 0]);
    expect(await paint(pdf, [AREA, BELOW])).toEqual([1, 0]);
  },
);

test('a box that is partly painted over is partly dark', async () => {
  const pdf = await showing(`${BOX} 1 0 0 rg 18 47 15 12 re f`);

  expect((await paint(pdf, [AREA]))?.[0]).toBeCloseTo(0.75, 1);
});

test('areas may be tiny or far apart', async () => {
  const pdf = await showing('10.1 10.1 0.2 0.2 re 9000 -9000 50 10 re f');
  const tiny: Area = [10.1, 10.1, 10.3, 10.3];

  expect(await paint(pdf, [tiny, [9000, -9000, 9050, -8990]])).toEqual([1, 1]);
});

test('a page is unread if pdf.js cannot load a font that it shows text in', async () => {
  const F1 = { Type: 'Font', Subtype: 'Type0', Encoding: 'Identity-H' };

  expect(await read(await showing(SECRET, () => ({ Resources: { Font: { F1 } } })))).toBeNull();
});

test('a page is unread if pdf.js gives up on it half way', async () => {
  expect(await read(await showing(`${'1 '.repeat(40)} ${SECRET}`))).toBeNull();
});

test('a file with other pages than were written, or with none, is unread', async () => {
  expect(await read(await showing(SECRET), [], 2)).toBeNull();
  expect(await read(new Uint8Array(99))).toBeNull();
  expect(await paint(new Uint8Array(99), [AREA])).toBeNull();
});
