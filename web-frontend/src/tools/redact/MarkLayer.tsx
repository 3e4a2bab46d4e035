import { useState, type PointerEvent } from 'react';
import type { Preview } from '../../preview/preview';
import { drawn, isLargeEnough, moved, resized } from '../../viewer/boxes';
import { contains, type Point, type Rect } from '../../viewer/geometry';
import { Handles } from '../../viewer/Handles';
import { onSheet, placeOn, type Sheet } from '../../viewer/sheet';
import { chosenBy, type Cursor } from '../../viewer/text/cursor';
import type { Span } from '../../viewer/text/pageText';
import { boxesOver, REACH } from '../../viewer/text/selection';
import { useText } from '../../viewer/text/useText';
import { useDrag } from '../../viewer/useDrag';
import { Box } from './Box';
import { useDesk } from './Desk';
import { markAt, type Mode } from './marks';
import type { Match } from '../../viewer/search/matches';
import type { Mark } from './plan';

interface MarkLayerProps {
  preview: Preview;
  sheet: Sheet;
  mode: Mode;
  marks: readonly Mark[];
  matches: readonly Match[];
  cursor: Cursor | undefined;
  /** Set to show the boxes as they will be saved, with this on them. */
  label: string | undefined;
}

/** One page's marks and matches, and what a mouse, pen or finger does to them. */
export function MarkLayer({ preview, sheet, mode, marks, matches, cursor, label }: MarkLayerProps) {
  const desk = useDesk();
  const text = useText(preview, sheet.page);
  const { draft, pointOf, grab, layer } = useDrag<{ boxes: Rect[]; of?: Mark }>(sheet);
  const [hovered, setHovered] = useState<Span>();

  const letterAt = (point: Point) => (mode === 'text' ? text?.nearest(point, REACH) : undefined);
  const wordAt = (point: Point) => text?.unitAt(letterAt(point) ?? -1, 'word');
  const over = (span: Span | undefined) => (text && span ? boxesOver(text, span, sheet) : []);

  function add(boxes: Rect[], hold = false) {
    const added = boxes.map((box) => markAt(sheet, box, text));
    if (added.length > 0) desk.add(added);
    desk.choose(hold ? added[0] : undefined);
  }

  function start(event: PointerEvent) {
    const from = pointOf(event);
    const anchor = letterAt(from);
    grab(event, {
      draft(to) {
        if (anchor === undefined) return { boxes: [drawn(from, to, sheet)] };
        return { boxes: over(text?.between(anchor, text.nearest(to) ?? anchor)) };
      },
      onDrop({ boxes }) {
        if (anchor === undefined) add(boxes.filter(isLargeEnough), true);
        else add(boxes);
      },
      onClick() {
        const match = matches.find((hits) =>
          hits.some((hit) => contains(onSheet(sheet, hit), from)),
        );
        if (match) desk.choose(match);
        else add(over(wordAt(from)));
      },
    });
  }

  function reshape(event: PointerEvent, mark: Mark, shape: (box: Rect, by: Point) => Rect) {
    desk.choose(mark);
    grab(event, {
      draft: (_, by) => ({ boxes: [shape(onSheet(sheet, mark), by)], of: mark }),
      onDrop: ({ boxes: [box] }) => box && desk.replace(mark, markAt(sheet, box, text)),
    });
  }

  const boxOf = (mark: Mark) =>
    (draft?.of === mark ? draft.boxes[0] : null) ?? onSheet(sheet, mark);
  const chosen = cursor?.page === sheet.page ? over(chosenBy(cursor)) : [];
  return (
    <div
      {...layer}
      aria-hidden
      data-text={text ? 'read' : 'unread'}
      onPointerDown={start}
      onPointerMove={(event) => {
        layer.onPointerMove(event);
        const isFree = event.target === event.currentTarget && event.buttons === 0;
        setHovered(isFree ? wordAt(pointOf(event)) : undefined);
      }}
      onPointerLeave={() => setHovered(undefined)}
      className={`absolute inset-0 overflow-clip forced-color-adjust-none select-none ${hovered ? 'cursor-text' : 'cursor-crosshair'} ${mode === 'box' ? 'touch-pinch-zoom' : ''}`}
    >
      {over(hovered).map((box, index) => (
        <Box key={index} look="hovered" style={placeOn(sheet, box)} />
      ))}
      {matches.flatMap((match) =>
        match.map((hit, line) => (
          <Box
            key={`${hit.match} ${line}`}
            look={desk.kept.has(match) ? 'kept' : 'going'}
            isCurrent={match === desk.current}
            label={label}
            style={placeOn(sheet, onSheet(sheet, hit))}
          />
        )),
      )}
      {marks.map((mark, index) => (
        <Box
          key={index}
          look="going"
          data-mark
          isCurrent={mark === desk.held}
          label={label}
          style={placeOn(sheet, boxOf(mark))}
          onPointerDown={(event) => reshape(event, mark, (box, by) => moved(box, by, sheet))}
        >
          {mark === desk.held && (
            <Handles
              onGrab={(event, edges) =>
                reshape(event, mark, (box, by) => resized(box, edges, by, sheet))
              }
            />
          )}
        </Box>
      ))}
      {[...chosen, ...(draft && !draft.of ? draft.boxes : [])].map((box, index) => (
        <Box key={index} look="chosen" style={placeOn(sheet, box)} />
      ))}
    </div>
  );
}
