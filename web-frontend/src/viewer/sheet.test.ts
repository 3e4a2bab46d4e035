import { PDFDocument, degrees } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { expect, it } from 'vitest';
import { onSheet, regionOf, sheetOf } from './sheet';

/** A page cropped to 200 × 100 points, whose lower left corner is at (50, 70). */
async function croppedAndTurned(angle: number) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([600, 800]);
  page.setCropBox(50, 70, 200, 100);
  page.setRotation(degrees(angle));
  const document = await getDocument({ data: await pdf.save() }).promise;
  return sheetOf({ pdfPage: (number: number) => document.getPage(number) }, 1);
}

const TOP_LEFT = { x: 0, y: 0, width: 30, height: 10 };

it.each([
  [0, { x: 50, y: 160, width: 30, height: 10 }],
  [90, { x: 50, y: 70, width: 10, height: 30 }],
  [180, { x: 220, y: 70, width: 30, height: 10 }],
  [270, { x: 240, y: 140, width: 10, height: 30 }],
])('maps the top left corner of a cropped page turned by %i°', async (angle, inUserSpace) => {
  const sheet = await croppedAndTurned(angle);
  expect(regionOf(sheet, TOP_LEFT)).toEqual({ page: 1, ...inUserSpace });
  expect(onSheet(sheet, inUserSpace)).toEqual(TOP_LEFT);
});
