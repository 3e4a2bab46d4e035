/** Small inputs, made by a library that shares no code with the engine. */
import { PDFDocument, PDFString, StandardFonts, type PDFRef } from '@cantoo/pdf-lib';
import { pictures } from './pictures';

export interface Sample {
  name: string;
  buffer: Buffer;
  /** As the browser would give it; a PDF's if left out. */
  type?: string;
  password?: string;
}

export interface Recipe {
  /** Adds a bookmark for every other page, a link to the last page and a form field. */
  rich?: boolean;
  password?: string;
  title?: string;
  /** Gives each page a stream of this size, as a scan has. */
  bytesPerPage?: number;
  /** Puts a photograph on the first page, at about 300 dpi. */
  photo?: boolean;
  /** The pages to leave without their text. */
  blank?: number[];
}

/** `<label>.pdf`, whose pages read "<label> 1", "<label> 2" and so on. */
export async function makePdf(
  label: string,
  pageCount: number,
  recipe: Recipe = {},
): Promise<Sample> {
  const { rich, password, bytesPerPage, photo, blank } = recipe;
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (let page = 1; page <= pageCount; page++) {
    const sheet = pdf.addPage([595.28, 841.89]);
    if (!blank?.includes(page))
      sheet.drawText(`${label} ${page}`, { x: 60, y: 720, size: 48, font });
  }
  if (photo) {
    const image = await pdf.embedJpg(new Uint8Array(pictures.jpeg.buffer));
    pdf.getPage(0).drawImage(image, { x: 60, y: 200, width: 288, height: 192 });
  }
  if (bytesPerPage) addBulk(pdf, bytesPerPage);
  pdf.setTitle(recipe.title ?? `The ${label} file`);
  if (rich) {
    addBookmarks(pdf);
    addLink(pdf);
    const field = pdf.getForm().createTextField('customer');
    field.setText(label);
    field.addToPage(pdf.getPage(0), { x: 60, y: 500, font });
  }
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: `owner ${password}` });
  const bytes = await pdf.save({ useObjectStreams: rich === true, objectsPerTick: Infinity });
  return { name: `${label}.pdf`, buffer: Buffer.from(bytes), password };
}

/** The same file with junk before its header and a cross-reference offset that points nowhere. */
export function damaged({ name, buffer }: Sample): Sample {
  const broken = buffer.toString('latin1').replace(/startxref\s+\d+/, 'startxref\n17');
  return { name, buffer: Buffer.from(`Content-Type: application/pdf\n\n${broken}`, 'latin1') };
}

export const notAPdf: Sample = { name: 'notes.pdf', buffer: Buffer.from('Buy milk. '.repeat(20)) };

const destination = (page: PDFRef) => [page, 'Fit'];

function addBookmarks(pdf: PDFDocument): void {
  const { context } = pdf;
  const root = context.nextRef();
  const pages = pdf.getPages().filter((_, index) => index % 2 === 0);
  const items = pages.map((page) => ({ page: page.ref, ref: context.nextRef() }));
  items.forEach(({ page, ref }, index) => {
    const item = context.obj({
      Title: PDFString.of(`Chapter ${index + 1}`),
      Parent: root,
      Prev: items[index - 1]?.ref,
      Next: items[index + 1]?.ref,
      Dest: destination(page),
    });
    context.assign(ref, item);
  });
  const outlines = { First: items[0]?.ref, Last: items.at(-1)?.ref, Count: items.length };
  context.assign(root, context.obj({ Type: 'Outlines', ...outlines }));
  pdf.catalog.set(context.obj('Outlines'), root);
}

function addBulk(pdf: PDFDocument, bytes: number): void {
  pdf.getPages().forEach((page, index) => {
    const comments = pdf.context.stream(Buffer.alloc(bytes, `% page ${index}\n`));
    page.node.addContentStream(pdf.context.register(comments));
  });
}

function addLink(pdf: PDFDocument): void {
  const link = pdf.context.obj({
    Type: 'Annot',
    Subtype: 'Link',
    Rect: [60, 700, 300, 760],
    Dest: destination(pdf.getPage(pdf.getPageCount() - 1).ref),
  });
  pdf.getPage(0).node.addAnnot(pdf.context.register(link));
}
