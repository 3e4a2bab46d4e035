export interface Numbering {
  prefix: string;
  suffix: string;
  start: number;
  digits: number;
}

/** Each file's first and last number. Null from the first file whose pages are not counted yet. */
export function batesRanges(pageCounts: readonly (number | null)[], start: number) {
  let next: number | null = start;
  return pageCounts.map((pageCount) => {
    const range =
      next === null || pageCount === null ? null : { first: next, last: next + pageCount - 1 };
    next = range && range.last + 1;
    return range;
  });
}

// The engine refuses far fewer, but a field can hold any number while it is typed in.
const MOST_DIGITS = 30;

export const batesLabel = (number: number, { prefix, suffix, digits }: Numbering) =>
  prefix + String(number).padStart(Math.min(digits, MOST_DIGITS), '0') + suffix;
