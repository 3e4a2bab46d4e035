import { drawn } from '../boxes';
import type { Rect } from '../geometry';
import type { Sheet } from '../sheet';
import type { PageText, Span } from './pageText';

/** How far from a letter, in points, a pointer is still on it. Enough to bridge a space. */
export const REACH = 2.5;

/** A box for each line. */
export function boxesOver(text: PageText, span: Span, sheet: Sheet): Rect[] {
  return text
    .linesOf(span)
    .map((line) => text.boxOf(line))
    .map((box) => drawn(box, { x: box.x + box.width, y: box.y + box.height }, sheet))
    .filter(({ width, height }) => Math.min(width, height) > 0.01);
}
