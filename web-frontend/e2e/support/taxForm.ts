import { execFileSync } from 'node:child_process';
import { PDFDocument, PDFString, StandardFonts } from '@cantoo/pdf-lib';
import type { Sample } from './makePdf';

const SIZE: [number, number] = [600, 400];
const LAST_PAGE = 6;

/** In user space, on the last page. */
export const SIGNATURE_BOX = { page: LAST_PAGE, x: 60, y: 200, width: 220, height: 50 };

/**
 * Fields on the first page and the last, too far apart to exist in the viewer together. They are
 * listed in tab order, which on the first page is not from top to bottom.
 */
export async function makeTaxForm(): Promise<Sample> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const pages = Array.from({ length: LAST_PAGE }, () => pdf.addPage(SIZE));
  const [first, last] = [pdf.getPage(0), pdf.getPage(pages.length - 1)];
  const form = pdf.getForm();
  const at = (x: number, y: number, width = 200, height = 20) => ({ x, y, width, height });

  const name = form.createTextField('Name');
  name.enableRequired();
  name.addToPage(first, at(60, 300));
  const taxId = form.createTextField('Tax ID');
  taxId.setMaxLength(9);
  taxId.enableCombing();
  taxId.addToPage(first, at(60, 340, 180));
  const year = form.createTextField('Year');
  year.setText('2030');
  year.enableReadOnly();
  year.addToPage(first, at(320, 340, 60));
  form.createCheckBox('Exempt').addToPage(first, at(60, 260, 14, 14));
  const status = form.createRadioGroup('Status');
  status.addOptionToPage('Person', first, at(120, 260, 14, 14));
  status.addOptionToPage('Company', first, at(160, 260, 14, 14));
  const state = form.createDropdown('State');
  state.addOptions(['Maine', 'Ohio']);
  state.addToPage(first, at(60, 220));
  const trades = form.createOptionList('Trades');
  trades.addOptions(['Design', 'Writing', 'Teaching']);
  trades.enableMultiselect();
  trades.addToPage(first, at(320, 220, 140, 70));
  const address = form.createTextField('Address');
  address.enableMultiline();
  address.addToPage(last, at(60, 300, 220, 50));
  address.setFontSize(12);

  const { x, y, width, height } = SIGNATURE_BOX;
  const signature = pdf.context.register(
    pdf.context.obj({
      ...{ Type: 'Annot', Subtype: 'Widget', FT: 'Sig', T: PDFString.of('Taxpayer'), F: 4 },
      Rect: [x, y, x + width, y + height],
    }),
  );
  last.node.addAnnot(signature);
  form.acroForm.addField(signature);
  return { name: 'tax form.pdf', buffer: Buffer.from(await pdf.save()) };
}

/** A form to be printed: three blanks on each page, and no fields. */
export async function makePaperForm(pageCount = 1): Promise<Sample> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const lines = ['Name', 'Street', 'City'].map((label) => `${label}: ${'_'.repeat(30)}`);
  for (let page = 1; page <= pageCount; page++) {
    pdf.addPage(SIZE).drawText(lines.join('\n'), { x: 60, y: 340, size: 12, lineHeight: 40, font });
  }
  return { name: 'paper form.pdf', buffer: Buffer.from(await pdf.save()) };
}

/** Each field's value as pdf-lib reads it. */
export async function valuesOf(pdf: Buffer): Promise<Record<string, unknown>> {
  const fields = (await PDFDocument.load(new Uint8Array(pdf))).getForm().getFields();
  const values = fields.map((field) => {
    const reader = field as Partial<Record<'getText' | 'isChecked' | 'getSelected', () => unknown>>;
    const value = reader.getText?.() ?? reader.isChecked?.() ?? reader.getSelected?.();
    return [field.getName(), value ?? null] as const;
  });
  return Object.fromEntries(values);
}

export function textOf(pdf: Buffer): string {
  return execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf }).toString();
}

type Edges = Record<'left' | 'right' | 'bottom' | 'top', number>;

/** In points, by how much the edge that is furthest off misses. */
export function gapBetween(a: Edges, b: Edges): number {
  const edges = ['left', 'right', 'bottom', 'top'] as const;
  return Math.max(...edges.map((edge) => Math.abs(a[edge] - b[edge])));
}

/** The box, in user space, round all that poppler paints dark on a page below the height `top`. */
export function inkOn(pdf: Buffer, page: number, top: number): Edges {
  const [width, height] = SIZE;
  const options = ['-gray', '-r', '72', '-f', `${page}`, '-l', `${page}`, '-'];
  const greys = execFileSync('pdftoppm', options, { input: pdf }).subarray(-width * height);
  const dark = [...greys.keys()]
    .filter((at) => (greys[at] ?? 0) < 200)
    .map((at) => ({ x: at % width, y: height - Math.floor(at / width) }))
    .filter(({ y }) => y < top);
  const [xs, ys] = [dark.map(({ x }) => x), dark.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs) + 1,
    bottom: Math.min(...ys) - 1,
    top: Math.max(...ys),
  };
}
