import { within } from '../boxes';
import type { Rect } from '../geometry';
import type { Sheet } from '../sheet';
import type { PageText, Span } from './pageText';

/** How far from a letter, in points, a pointer is still on it. Enough to bridge a space. */
export const REACH = 2.5;

/** A box for each line. */
export function boxesOver(text: PageText, span: Span, sheet: Sheet): Rect[] {
  return text
    .linesOf(span)
    .map((line) => within(text.boxOf(line), sheet))
    .filter(({ width, height }) => Math.min(width, height) > 0.01);
}
