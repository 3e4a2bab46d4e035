import { useState, type PointerEvent } from 'react';
import { drawn, isLargeEnough, moved } from '../../viewer/boxes';
import { clamp, distance, type Point } from '../../viewer/geometry';
import { onSheet, type Sheet } from '../../viewer/sheet';
import type { PageText, Span } from '../../viewer/text/pageText';
import { REACH } from '../../viewer/text/selection';
import { useDrag, type Gesture } from '../../viewer/useDrag';
import type { Edit } from '../edits';
import { lookOf, type Item } from '../item';
import { handlingOf, isTyped } from '../kinds';
import { atPoint, inBox, overText, straightened, through } from '../placing';
import type { Tool } from '../plugin';
import { boundsOf, boxOn, inUserSpace, pointsOf, withBox } from '../shape';
import { useEditor } from '../useEditor';
import { beneath, type Framed } from './framed';

/** A stroke that starts within this many points of the last drawing belongs to it. */
const SAME_DRAWING = 30;
/** Points of a stroke that are closer than this, in points, only make it shake. */
const LEAST_STROKE_STEP = 0.8;

const BY_POINTER = { focusVisible: false };

/** What is being drawn, or dragged. It is nothing where a drag has yet to cover any text. */
type Draft = Item | null;

export type Reshape = (event: PointerEvent, item: Item, shape: (by: Point) => Item) => void;

/** What a mouse, pen or finger does on one page. */
export function useGestures(sheet: Sheet, text: PageText | undefined, frames: readonly Framed[]) {
  const editor = useEditor();
  const { tool, reading } = editor;
  const { draft, pointOf, grab, layer } = useDrag<Draft>(sheet);
  const [hovered, setHovered] = useState<Span>();

  const onPage = ({ x, y }: Point) => ({
    x: clamp(x, 0, sheet.width),
    y: clamp(y, 0, sheet.height),
  });
  const wordAt = (point: Point) => text?.unitAt(text.nearest(point, REACH) ?? -1, 'word');
  const sketch = (edit: Edit | undefined): Draft => (edit ? { key: '', edit } : null);

  function drawing(tool: Tool, from: Point, isStraight: boolean): Gesture<Draft>['draft'] {
    const anchor = tool.gesture === 'text' ? text?.nearest(from, REACH) : undefined;
    const stroke = [from];
    return (point) => {
      const to = onPage(point);
      if (text && anchor !== undefined) {
        return sketch(
          overText(tool, sheet, text, text.between(anchor, text.nearest(to) ?? anchor)),
        );
      }
      if (tool.gesture === 'line') {
        return sketch(through(tool, sheet, [from, isStraight ? straightened(from, to) : to]));
      }
      if (tool.gesture === 'stroke') {
        const last = stroke.at(-1) ?? from;
        if (Math.hypot(to.x - last.x, to.y - last.y) >= LEAST_STROKE_STEP) stroke.push(to);
        return sketch(through(tool, sheet, stroke));
      }
      const box = drawn(from, to, sheet);
      const { width, height } = tool.size ?? box;
      const made = sketch(inBox(tool, sheet, box));
      // A picture is as large as fits the drag; a line of text needs a width and no height.
      if (made && handlingOf(made) === 'proportional') {
        const scale = Math.min(box.width / width, box.height / height);
        const fitted = { ...box, width: width * scale, height: height * scale };
        return isLargeEnough(fitted) ? sketch(inBox(tool, sheet, fitted)) : null;
      }
      if (made && isTyped(made)) box.height = Math.max(box.height, height);
      return isLargeEnough(box) ? sketch(inBox(tool, sheet, box)) : null;
    };
  }

  /** Handwriting is many strokes and one annotation. */
  function finish(tool: Tool, edit: Edit, from: Point) {
    const last = editor.items.at(-1);
    const [start] = pointsOf(inUserSpace(sheet, [from]));
    const bounds = last && boundsOf(last);
    const styleOf = (ink: Edit) => JSON.stringify({ ...ink, paths: null });
    const continues =
      edit.type === 'ink' && last?.edit.type === 'ink' && styleOf(last.edit) === styleOf(edit);
    if (continues && bounds && start && distance(bounds, start) < SAME_DRAWING) {
      const paths = [last.edit, edit].flatMap((ink) => (ink.type === 'ink' ? ink.paths : []));
      editor.put({ ...last, edit: { ...edit, paths } });
    } else {
      const boxes = 'boxes' in edit ? edit.boxes : [];
      editor.add(
        edit,
        tool,
        text && boxes.map((box) => text.textIn(onSheet(sheet, box))).join(' '),
      );
    }
  }

  function clicked(tool: Tool, at: Point): Edit | undefined {
    if (tool.gesture === 'stroke') return through(tool, sheet, [at, { ...at, x: at.x + 0.1 }]);
    const word = wordAt(at);
    if (tool.gesture === 'text') return text && word && overText(tool, sheet, text, word);
    const centred = atPoint(tool, sheet, at, false);
    return isTyped({ key: '', edit: centred }) ? atPoint(tool, sheet, at, true) : centred;
  }

  /** The place in a paragraph's text of the letter under the pointer, however the lines now break. */
  function caretAt(item: Item, point: Point): number {
    const [box, letter] = [boxOn(sheet, item), text?.nearest(point)];
    if (editor.isListed(item) || !box || !text || letter === undefined) return Infinity;
    const before = text.textIn(box, letter).replace(/\s/g, '').length;
    return [...(lookOf(item).text ?? '').matchAll(/\S/g)][before]?.index ?? Infinity;
  }

  const reshape: Reshape = (event, item, shape) => {
    const [at, wasSelected] = [pointOf(event), item === editor.selected];
    reading.focus(BY_POINTER);
    // A finger may only be starting to scroll.
    const isMovable =
      handlingOf(item) !== 'fixed' && (wasSelected || event.pointerType !== 'touch');
    grab(event, {
      draft: (_, by) => (isMovable ? shape(by) : null),
      onDrop(next) {
        editor.select(item);
        if (next) editor.put(next);
      },
      onClick() {
        const next = wasSelected && !isTyped(item) ? beneath(frames, item, at) : item;
        const types =
          isTyped(next) && (next === editor.selected || next.edit.type === 'change-text');
        editor.select(next, types ? caretAt(next, at) : undefined);
      },
    });
  };

  function start(event: PointerEvent) {
    const key = (event.target as Element).closest('[data-key]')?.getAttribute('data-key');
    const held = frames.find(({ item }) => item.key === key);
    if (held) {
      reshape(event, held.item, (by) => withBox(sheet, held.item, moved(held.box, by, sheet)));
      return;
    }
    const from = pointOf(event);
    reading.focus(BY_POINTER);
    grab(event, {
      draft: tool ? drawing(tool, from, event.shiftKey) : () => null,
      onDrop: (made) => tool && made && finish(tool, made.edit, from),
      onClick() {
        const edit = tool && clicked(tool, from);
        if (edit) finish(tool, edit, from);
        else editor.select(undefined);
      },
    });
  }

  return {
    draft,
    hovered,
    reshape,
    layer: {
      ...layer,
      onPointerDown: start,
      onPointerMove: (event: PointerEvent) => {
        layer.onPointerMove(event);
        const isFree = tool?.gesture === 'text' && event.buttons === 0;
        setHovered(isFree ? wordAt(pointOf(event)) : undefined);
      },
      onPointerLeave: () => setHovered(undefined),
    },
  };
}
