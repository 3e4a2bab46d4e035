import {
  Document,
  ExternalHyperlink,
  Footer,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';
import { Random } from '../workloads/random.ts';

export const REPORT_PAGES = 3;

const COLUMN_TWIPS = 2200;

/** A short report. Each page has headings, paragraphs, a list, a table, a link and its number. */
export function makeReport(): Promise<Buffer> {
  const random = new Random(1);
  const pageNumber = new Paragraph({ children: [new TextRun({ children: [PageNumber.CURRENT] })] });
  return Packer.toBuffer(
    new Document({
      styles: { default: { document: { run: { font: 'Calibri', size: '11pt' } } } },
      sections: [
        {
          footers: { default: new Footer({ children: [pageNumber] }) },
          children: Array.from({ length: REPORT_PAGES }, (_, i) => page(random, i > 0)).flat(),
        },
      ],
    }),
  );
}

function page(random: Random, pageBreakBefore: boolean): (Paragraph | Table)[] {
  const paragraph = () => new Paragraph({ text: random.words(80), spacing: { after: 160 } });
  const item = () => new Paragraph({ text: random.words(9), bullet: { level: 0 } });
  const cell = () => new TableCell({ children: [new Paragraph(random.words(2))] });
  const row = () => new TableRow({ children: Array.from({ length: 4 }, cell) });
  const link = new ExternalHyperlink({
    link: 'https://example.org/',
    children: [new TextRun({ text: random.words(3), style: 'Hyperlink' })],
  });
  return [
    new Paragraph({ text: random.words(4), heading: HeadingLevel.HEADING_1, pageBreakBefore }),
    ...Array.from({ length: 3 }, paragraph),
    ...Array.from({ length: 4 }, item),
    new Paragraph({ text: random.words(3), heading: HeadingLevel.HEADING_2 }),
    paragraph(),
    new Table({
      rows: Array.from({ length: 6 }, row),
      columnWidths: Array.from({ length: 4 }, () => COLUMN_TWIPS),
    }),
    new Paragraph({ children: [link] }),
  ];
}
