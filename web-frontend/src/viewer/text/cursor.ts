import { centreOf } from '../geometry';
import { spanning, type PageText, type Span, type Unit } from './pageText';

/** The keyboard's place in the text. All from `anchor` to `focus` is chosen. */
export interface Cursor {
  page: number;
  text: PageText;
  anchor: Span;
  focus: Span;
}

export const chosenBy = ({ anchor, focus }: Cursor) => spanning(anchor, focus);

/** The next letter or word, or the nearest word of the next line. Nothing at the page's end. */
export function stepFrom({ text, focus }: Cursor, unit: Unit, way: 1 | -1): Span | undefined {
  const beyond = ({ first, last }: Span) => (way > 0 ? last + 1 : first - 1);
  if (unit !== 'line') return text.unitAt(beyond(focus), unit);
  const line = text.unitAt(beyond(text.unitAt(focus.first, 'line') ?? focus), 'line');
  const place = line && text.nearest(centreOf(text.boxOf(focus)), Infinity, line);
  return text.unitAt(place ?? -1, 'word');
}
