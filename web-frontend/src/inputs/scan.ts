import type { PDFPageProxy } from 'pdfjs-dist';
import type { Preview } from '../preview/preview';

/** A Bates number or a scanner's stamp has fewer. */
const LETTERS_OF_A_TEXT_PAGE = 80;
const PAGES_SAMPLED = 24;

/** The first, the last, and others evenly between. */
export function sampleOf(pageCount: number): number[] {
  const length = Math.min(pageCount, PAGES_SAMPLED);
  const step = (pageCount - 1) / Math.max(length - 1, 1);
  return Array.from({ length }, (_, index) => 1 + Math.round(index * step));
}

/** Whether a page of the sample is mostly picture and has next to no text. */
export async function looksScanned(preview: Preview): Promise<boolean> {
  for (const number of sampleOf(preview.pageCount)) {
    const page = await preview.pdfPage(number);
    if (!(await hasText(page)) && (await pictureShare(page)) > 0.5) return true;
  }
  return false;
}

async function hasText(page: PDFPageProxy): Promise<boolean> {
  const { items } = await page.getTextContent();
  const text = items.map((item) => ('str' in item ? item.str : '')).join('');
  return text.replace(/\s/g, '').length >= LETTERS_OF_A_TEXT_PAGE;
}

/** A picture fills the unit square, so its area is the determinant of the matrix in force. */
async function pictureShare(page: PDFPageProxy): Promise<number> {
  const { OPS } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const { fnArray, argsArray } = await page.getOperatorList();
  const pictures = [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject];
  const saved: number[] = [];
  let scale = 1;
  let area = 0;
  fnArray.forEach((operator, at) => {
    const operands = argsArray[at] as unknown[];
    if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) saved.push(scale);
    if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) scale = saved.pop() ?? 1;
    if (operator === OPS.transform) scale *= determinant(operands);
    if (operator === OPS.paintFormXObjectBegin) scale *= determinant(operands[0]);
    if (pictures.includes(operator)) area += Math.abs(scale);
  });
  const [left = 0, bottom = 0, right = 0, top = 0] = page.view;
  return area / ((right - left) * (top - bottom));
}

function determinant(matrix: unknown): number {
  const [a = 1, b = 0, c = 0, d = 1] = (matrix ?? []) as number[];
  return a * d - b * c;
}
