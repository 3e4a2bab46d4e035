import { useState, type KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { ARROWS } from '../boxes';
import { regionOf, sheetOf } from '../sheet';
import type { Reading } from '../useReader';
import { chosenBy, stepFrom, type Cursor } from './cursor';
import type { PageText, Span } from './pageText';
import { textOf } from './useText';

/** What an arrow scrolls by on a page without text, in pixels. */
const SCROLL_STEP = 80;

/** Chooses text by keyboard: arrows go by word and line, with Ctrl by letter; Shift extends. */
export function useCursor(reading: Reading, announce: (text: string) => void) {
  const { t } = useTranslation();
  const [cursor, setCursor] = useState<Cursor>();

  function place(next: Cursor) {
    const { page, text, focus } = next;
    const words = text.textOf(chosenBy(next));
    setCursor(next);
    announce(page === cursor?.page ? words : t('viewer.wordOnPage', { page, words }));
    void sheetOf(reading.preview, page).then((sheet) =>
      reading.reveal(regionOf(sheet, text.boxOf(focus))),
    );
  }

  async function enter(page: number, letterOf: (text: PageText) => number | undefined) {
    const text = await textOf(reading.preview, page);
    const word: Span | undefined = text.unitAt(letterOf(text) ?? -1, 'word');
    if (word) place({ page, text, anchor: word, focus: word });
    else announce(t('viewer.noText', { page }));
    return word !== undefined;
  }

  async function start(down: number) {
    const top = reading.placeAt({ x: 0, y: 0.05 });
    const found = top && (await enter(top.sheet.page, (text) => text.nearest(top.point)));
    if (!found) reading.scroller?.scrollBy(0, down * SCROLL_STEP);
  }

  async function turnTo(page: number, way: number) {
    if (page < 1 || page > reading.steps.count) return;
    if (await enter(page, (text) => (way > 0 ? 0 : text.length - 1))) return;
    setCursor(undefined);
    reading.steps.onPosition(page);
  }

  return {
    cursor,
    clear: () => setCursor(undefined),
    /** Says whether the key was one of its own. */
    onKey: ({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): boolean => {
      const arrow = ARROWS[key];
      if (!arrow) return false;
      const way = arrow.x + arrow.y > 0 ? 1 : -1;
      const unit = arrow.y ? 'line' : ctrlKey || metaKey ? 'letter' : 'word';
      const focus = cursor && stepFrom(cursor, unit, way);
      if (!cursor) void start(arrow.y);
      else if (focus) place({ ...cursor, focus, anchor: shiftKey ? cursor.anchor : focus });
      else if (!shiftKey) void turnTo(cursor.page + way, way);
      return true;
    },
  };
}
