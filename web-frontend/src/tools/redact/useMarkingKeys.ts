import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { ARROWS, centredOn, moved, resized, stepOf } from '../../viewer/boxes';
import type { Point } from '../../viewer/geometry';
import { onSheet } from '../../viewer/sheet';
import { chosenBy } from '../../viewer/text/cursor';
import { boxesOver } from '../../viewer/text/selection';
import { useCursor } from '../../viewer/text/useCursor';
import { useText } from '../../viewer/text/useText';
import type { Reading } from '../../viewer/useReader';
import { useDesk } from './Desk';
import { markAt, type Mode } from './marks';
import type { Mark } from './plan';

/** In points. */
const NEW_BOX = { width: 120, height: 24 };

/** The keys of the pages. While a mark is held the arrows are its own; else they choose text. */
export function useMarkingKeys(reading: Reading, mode: Mode) {
  const { t } = useTranslation();
  const desk = useDesk();
  const { held } = desk;
  const { cursor, clear, onKey: moveCursor } = useCursor(reading, desk.announce);
  const page = held?.page ?? cursor?.page ?? reading.steps.position;
  const sheet = reading.sheets.get(page);
  const text = useText(reading.preview, page);

  function describe(mark: Mark) {
    const box = sheet ? onSheet(sheet, mark) : mark;
    const covers = mark.text ? t('tools.redact.said.covers', { text: mark.text }) : '';
    desk.announce(t('tools.redact.said.box', { ...box, page: mark.page, covers }));
    void reading.reveal(mark);
  }

  function addBox() {
    const middle = reading.placeAt({ x: 0.5, y: 0.5 })?.point;
    if (!sheet || !middle) return;
    const box = cursor?.text.boxOf(chosenBy(cursor)) ?? centredOn(middle, NEW_BOX, sheet);
    const mark = markAt(sheet, moved(box, { x: 0, y: 0 }, sheet), text);
    desk.add([mark]);
    desk.choose(mark);
    clear();
    describe(mark);
  }

  function markChosen() {
    if (!cursor || !sheet) return;
    const boxes = boxesOver(cursor.text, chosenBy(cursor), sheet);
    if (boxes.length > 0) desk.add(boxes.map((box) => markAt(sheet, box, cursor.text)));
  }

  function nudge(mark: Mark, arrow: Point, keys: KeyboardEvent) {
    if (!sheet) return;
    const [box, by] = [onSheet(sheet, mark), stepOf(arrow, keys)];
    const shaped = keys.shiftKey ? resized(box, { x: 1, y: 1 }, by, sheet) : moved(box, by, sheet);
    const next = markAt(sheet, shaped, text);
    desk.replace(mark, next, true);
    describe(next);
  }

  /** Says whether the key was used up. */
  function act(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey } = event;
    const arrow = ARROWS[key];
    const confirms = key === 'Enter' || key === ' ';
    if (key.toLowerCase() === 'b' && !ctrlKey && !metaKey && !held) addBox();
    else if (held && arrow) nudge(held, arrow, event);
    else if (held && (key === 'Delete' || key === 'Backspace')) desk.remove(held);
    else if (held && (confirms || key === 'Escape')) {
      desk.choose(undefined);
      desk.announce(t('tools.redact.said.placed'));
    } else if (confirms && cursor) markChosen();
    else if (key === 'Enter') addBox();
    else if (arrow) return mode === 'text' && moveCursor(event);
    else {
      // These scroll, and the next arrow starts from what is then in view.
      if (/^(Escape|Page|Home|End)/.test(key)) clear();
      return false;
    }
    return true;
  }

  return {
    cursor,
    surface: {
      onKeyDown: (event: KeyboardEvent) => {
        if (!event.altKey && act(event)) event.preventDefault();
      },
      onBlur: clear,
      onPointerDownCapture: clear,
    },
  };
}
