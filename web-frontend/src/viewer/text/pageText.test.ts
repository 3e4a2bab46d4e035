import { degrees, PDFDocument, StandardFonts } from '@cantoo/pdf-lib';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, it } from 'vitest';
import { IDENTITY } from '../geometry';
import { lettersOf } from './letters';
import { PageText } from './pageText';

async function textOf(pdf: PDFDocument): Promise<PageText> {
  const loading = getDocument({ data: await pdf.save(), verbosity: VerbosityLevel.ERRORS });
  return new PageText(await lettersOf(await (await loading.promise).getPage(1), IDENTITY));
}

const wordAt = (text: PageText, x: number, y: number) =>
  text.unitAt(text.nearest({ x, y }, 0) ?? -1, 'word') ?? { first: 0, last: -1 };

it('places a word by the widths of its own font', async () => {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  pdf.addPage().drawText('illicit MMM secret end', { x: 50, y: 100, size: 20, font });
  const left = 50 + font.widthOfTextAtSize('illicit MMM ', 20);

  const text = await textOf(pdf);
  const word = wordAt(text, left + 1, 105);
  expect(text.textOf(word)).toBe('secret');
  expect(text.boxOf(word).x).toBeCloseTo(left, 1);
  expect(text.boxOf(word).width).toBeCloseTo(font.widthOfTextAtSize('secret', 20), 1);
});

it('follows text into a form that is scaled and turned', async () => {
  const inner = await PDFDocument.create();
  inner.addPage([200, 100]).drawText('one two\nthree', { x: 10, y: 50, size: 10, lineHeight: 12 });
  const pdf = await PDFDocument.create();
  const [form] = await pdf.embedPdf(await inner.save());
  if (form)
    pdf.addPage().drawPage(form, { x: 300, y: 0, xScale: 2, yScale: 2, rotate: degrees(90) });

  const text = await textOf(pdf);
  const lines = text.linesOf({ first: 0, last: text.length - 1 });
  expect(lines.map((line) => text.textOf(line))).toEqual(['one two', 'three']);
  expect(text.textOf(wordAt(text, 195, 25))).toBe('one');
  expect(text.textIn({ x: 170, y: 0, width: 70, height: 42 })).toBe('on thr');
});
