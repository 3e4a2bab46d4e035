import { useState, type KeyboardEvent } from 'react';
import type { Size } from '../preview/painters';
import { ARROWS, centredOn, moved, resized, scaled, stepOf } from '../viewer/boxes';
import { clamp, type Point } from '../viewer/geometry';
import type { Sheet } from '../viewer/sheet';
import { chosenBy } from '../viewer/text/cursor';
import { useCursor } from '../viewer/text/useCursor';
import type { Edit } from './edits';
import { pageOf, patched, type Item } from './item';
import { detailOf, handlingOf, isGone, isTyped, nameOf } from './kinds';
import { framedOn } from './page/framed';
import { focusProperties } from './panel/focusProperties';
import { atPoint, overText } from './placing';
import type { Tool } from './plugin';
import { boxOn, endsOn, turnOn, withBox, withEnds } from './shape';
import { canDuplicate } from './state/useNewEditor';
import { t } from './strings';
import { useEditor } from './useEditor';

/** The keys of the pages. Arrows belong to what is selected, else to a text tool, else they scroll. */
export function useEditorKeys() {
  const editor = useEditor();
  const { reading, selected, tool } = editor;
  const { cursor, clear, onKey: moveCursor } = useCursor(reading, editor.announce);

  const [copied, setCopied] = useState<{ item: Item; size: Size }>();

  function describe(item: Item, sheet: Sheet) {
    const words = { name: nameOf(item), detail: detailOf(item) ?? '', page: sheet.page };
    editor.announce(t('said.place', { ...words, ...boxOn(sheet, item) }));
    editor.reveal(item);
  }

  function selectNext(way: 1 | -1) {
    const page = (selected && pageOf(selected)) ?? reading.steps.position;
    const sheet = reading.sheets.get(page);
    if (!sheet) return;
    const things = framedOn(sheet, editor.things)
      .filter(({ item }) => !isGone(item))
      .sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
    const at = things.findIndex(({ item }) => item === selected);
    const next = things.at((at < 0 ? Math.min(way, 0) : at + way) % things.length)?.item;
    editor.select(next);
    if (next) describe(next, sheet);
    else editor.announce(t('said.nothing', { page }));
  }

  function place(tool: Tool) {
    const sheet = cursor && reading.sheets.get(cursor.page);
    const middle = reading.placeAt({ x: 0.5, y: 0.5 });
    let edit: Edit | undefined;
    if (sheet) edit = overText(tool, sheet, cursor.text, chosenBy(cursor));
    else if (middle && tool.gesture !== 'text')
      edit = atPoint(tool, middle.sheet, middle.point, false);
    // What the keyboard has placed has yet to be moved, so it is selected whatever the tool.
    if (edit)
      editor.add(
        edit,
        { ...tool, repeats: tool.gesture === 'text' },
        cursor?.text.textOf(chosenBy(cursor)),
      );
  }

  function nudge(item: Item, arrow: Point, keys: KeyboardEvent) {
    const sheet = reading.sheets.get(pageOf(item) ?? 0);
    const next = sheet && nudged(sheet, item, stepOf(arrow, keys), keys.shiftKey);
    if (!next) return;
    editor.put(next, `${item.key} nudge`);
    describe(next, sheet);
  }

  function copy(item: Item, cuts: boolean) {
    const sheet = reading.sheets.get(pageOf(item) ?? 0);
    const size = sheet && boxOn(sheet, item);
    if (!size || !canDuplicate(item)) return;
    setCopied({ item, size: { width: size.width, height: size.height } });
    if (cuts) editor.remove(item);
    else editor.announce(t('said.copied', { name: nameOf(item) }));
  }

  function paste() {
    const middle = reading.placeAt({ x: 0.5, y: 0.5 });
    if (!copied || !middle) return;
    const { sheet, point } = middle;
    const { edit } = withBox(sheet, copied.item, centredOn(point, copied.size, sheet));
    editor.add(patched(edit, { page: sheet.page }));
  }

  /** Says whether the key was used up. */
  function act(event: KeyboardEvent): boolean {
    const { key, ctrlKey, metaKey } = event;
    const [arrow, letter] = [ARROWS[key], (ctrlKey || metaKey ? '^' : '') + key.toLowerCase()];
    if (selected && arrow) nudge(selected, arrow, event);
    else if (arrow) return tool?.gesture === 'text' && moveCursor(event);
    else if (selected && (key === 'Delete' || key === 'Backspace')) editor.remove(selected);
    else if (selected && letter === '^d') editor.duplicate(selected);
    else if (selected && (letter === '^c' || letter === '^x')) copy(selected, letter === '^x');
    else if (letter === '^v') paste();
    else if (selected && key === 'Enter' && isTyped(selected)) editor.select(selected, Infinity);
    else if (selected && key === 'Enter') focusProperties();
    else if (tool && key === 'Enter') place(tool);
    else if (key === 'Enter' || letter === 'n') selectNext(1);
    else if (letter === 'p') selectNext(-1);
    else if (letter === '+' || letter === '=') reading.zoomBy(1);
    else if (letter === '-') reading.zoomBy(-1);
    else {
      if (key === 'Escape') editor.take(undefined);
      // These scroll, and the next arrow starts from what is then in view.
      if (/^(Escape|Page|Home|End)/.test(key)) clear();
      return false;
    }
    return true;
  }

  return {
    cursor: tool?.gesture === 'text' ? cursor : undefined,
    surface: {
      onKeyDown: (event: KeyboardEvent) => {
        const isOwn = event.target === event.currentTarget && !event.altKey;
        if (isOwn && act(event)) event.preventDefault();
      },
      onBlur: clear,
      onPointerDownCapture: clear,
    },
  };
}

/** Moved by a step or, if it is `resizing`, with its far corner or end moved by one. */
function nudged(sheet: Sheet, item: Item, by: Point, resizing: boolean): Item | undefined {
  const [box, handling] = [boxOn(sheet, item), handlingOf(item)];
  if (!box || handling === 'fixed' || (resizing && handling === 'move')) return undefined;
  if (!resizing) return withBox(sheet, item, moved(box, by, sheet));
  const [start, end] = endsOn(sheet, item);
  if (start && end) {
    const to = { x: clamp(end.x + by.x, 0, sheet.width), y: clamp(end.y + by.y, 0, sheet.height) };
    return withEnds(sheet, item, [start, to]);
  }
  const along = turnOn(sheet, item) % 180 === 0 ? { x: 1, y: 0 } : { x: 0, y: 1 };
  const edges = handling === 'width' ? along : { x: 1, y: 1 };
  const reshape = handling === 'proportional' ? scaled : resized;
  return withBox(sheet, item, reshape(box, edges, by, sheet));
}
