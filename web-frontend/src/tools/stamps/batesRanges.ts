export interface Numbering {
  prefix: string;
  suffix: string;
  start: number;
  digits: number;
}

/** Each file's first and last number. One that cannot be read has no page count, and takes none. */
export function batesRanges(pageCounts: readonly (number | null)[], start: number) {
  let next = start;
  return pageCounts.map((pageCount) => {
    if (pageCount === null) return null;
    next += pageCount;
    return { first: next - pageCount, last: next - 1 };
  });
}

// The engine refuses far fewer, but a field can hold any number while it is typed in.
const MOST_DIGITS = 30;

export const batesLabel = (number: number, { prefix, suffix, digits }: Numbering) =>
  prefix + String(number).padStart(Math.min(digits, MOST_DIGITS), '0') + suffix;
