import { placeOn, type Sheet } from '../../viewer/sheet';
import { chosenBy, type Cursor } from '../../viewer/text/cursor';
import type { Span } from '../../viewer/text/pageText';
import { boxesOver } from '../../viewer/text/selection';
import { useText } from '../../viewer/text/useText';
import type { Item } from '../item';
import { isGone } from '../kinds';
import { useEditor } from '../useEditor';
import { Frame } from './Frame';
import { framedOn } from './framed';
import { liftedKey, usePainted } from './painted';
import { Untouched } from './Untouched';
import { useGestures } from './useGestures';

/** One page's items, and what is being drawn on it. */
export function ItemLayer({ sheet, cursor }: { sheet: Sheet; cursor: Cursor | undefined }) {
  const { reading, things, isListed, selected, tool, typing } = useEditor();
  const text = useText(reading.preview, sheet.page);
  const frames = framedOn(sheet, things).filter(
    ({ item }) => !isGone(item) || item === typing?.item,
  );
  const { draft, hovered, reshape, layer } = useGestures(sheet, text, frames);

  const painted = usePainted();
  const isUntouched = (item: Item) =>
    !isListed(item) &&
    item !== selected &&
    item.key !== draft?.key &&
    !painted.some(({ key }) => key === liftedKey(item.key));
  const over = (span: Span | undefined) => (text && span ? boxesOver(text, span, sheet) : []);

  // A finger that has a text tool still scrolls up and down; it selects along the line.
  const drawing = tool?.gesture === 'text' ? 'touch-pan-y touch-pinch-zoom' : 'touch-pinch-zoom';
  const pointer = hovered ? 'cursor-text' : 'cursor-crosshair';
  return (
    <div
      {...layer}
      data-text={text ? 'read' : 'unread'}
      // The gestures say where the focus goes. A tap's late mouse event would take it off new text.
      onMouseDown={(event) => {
        if (!(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
      }}
      className={`absolute inset-0 overflow-clip forced-color-adjust-none select-none [overflow-clip-margin:0.75rem] ${tool ? `*:pointer-events-none ${drawing} ${pointer}` : ''}`}
    >
      {frames.map(({ item }) =>
        isUntouched(item) ? (
          <Untouched key={item.key} {...{ sheet, item }} />
        ) : (
          <Frame
            key={item.key}
            {...{ sheet, item, reshape }}
            dragged={draft?.key === item.key ? draft : undefined}
          />
        ),
      )}
      {draft?.key === '' && <Frame {...{ sheet, reshape }} item={draft} dragged={draft} />}
      {[...over(hovered), ...over(cursor && chosenBy(cursor))].map((box, index) => (
        <div
          key={index}
          className={`pointer-events-none absolute ${cursor ? 'bg-pen/20 ring-2 ring-pen' : 'bg-pen/12'}`}
          style={placeOn(sheet, box)}
        />
      ))}
    </div>
  );
}
