import { execFileSync } from 'node:child_process';

export function wordsIn(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The text of each page, as poppler reads it. */
export function pagesOf(pdf: string): string[] {
  const options = { encoding: 'utf8', maxBuffer: Infinity } as const;
  return execFileSync('pdftotext', [pdf, '-'], options).split('\f').slice(0, -1);
}

/** Only a word that is spelt as printed counts, and no more often than it was printed. */
export function countFound(printed: string, read: string): number {
  const stock = Map.groupBy(wordsIn(read), (word) => word);
  return wordsIn(printed).filter((word) => stock.get(word)?.pop()).length;
}
