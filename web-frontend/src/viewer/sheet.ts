import type { Size } from '../preview/painters';
import type { Preview } from '../preview/preview';
import { invert, transformed, type Matrix, type Rect, type Region } from './geometry';

/** A page as it is shown: cropped and turned, in points from its top left corner. */
export interface Sheet extends Size {
  page: number;
  fromUserSpace: Matrix;
}

export async function sheetOf(preview: Pick<Preview, 'pdfPage'>, page: number): Promise<Sheet> {
  const { width, height, transform } = (await preview.pdfPage(page)).getViewport({ scale: 1 });
  return { page, width, height, fromUserSpace: transform as unknown as Matrix };
}

export function onSheet(sheet: Sheet, region: Rect): Rect {
  return transformed(region, sheet.fromUserSpace);
}

export function regionOf(sheet: Sheet, shown: Rect): Region {
  const { x, y, width, height } = transformed(shown, invert(sheet.fromUserSpace));
  const round = (length: number) => Math.round(length * 100) / 100;
  return { page: sheet.page, x: round(x), y: round(y), width: round(width), height: round(height) };
}

/** The style that lays an element over this part of its sheet, at any zoom. */
export function placeOn(sheet: Size, { x, y, width, height }: Rect) {
  return {
    left: `${(100 * x) / sheet.width}%`,
    top: `${(100 * y) / sheet.height}%`,
    width: `${(100 * width) / sheet.width}%`,
    height: `${(100 * height) / sheet.height}%`,
  };
}
