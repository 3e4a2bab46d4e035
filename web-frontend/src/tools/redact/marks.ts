import type { Rect } from '../../viewer/geometry';
import { regionOf, type Sheet } from '../../viewer/sheet';
import type { PageText } from '../../viewer/text/pageText';
import type { Mark } from './plan';

/** What a drag that starts on text does: follow the text, or draw a box as it does elsewhere. */
export type Mode = 'text' | 'box';

const DESCRIBED_LENGTH = 160;

export function markAt(sheet: Sheet, box: Rect, text: PageText | undefined): Mark {
  return { ...regionOf(sheet, box), text: text?.textIn(box).slice(0, DESCRIBED_LENGTH) };
}
