import { resized, scaled } from '../../viewer/boxes';
import { clamp } from '../../viewer/geometry';
import { Handles, Knob } from '../../viewer/Handles';
import { placeOn, type Sheet } from '../../viewer/sheet';
import { lookOf, type Item } from '../item';
import { handlingOf, isTyped, kindOf } from '../kinds';
import { ProblemMark } from '../panel/ItemProblems';
import { boundsOf, boxOn, endsOn, rectOf, turnOn, withBox, withEnds } from '../shape';
import { useEditor } from '../useEditor';
import { liftedKey, usePainted } from './painted';
import { TypedText } from './TypedText';
import { idleLookOf } from './Untouched';
import type { Reshape } from './useGestures';

interface FrameProps {
  sheet: Sheet;
  item: Item;
  /** The item as a drag has it. */
  dragged: Item | undefined;
  reshape: Reshape;
}

/** An item's place on its page: what it is picked up by, and what stands in for its picture. */
export function Frame({ sheet, item, dragged, reshape }: FrameProps) {
  const { selected, typing, isListed } = useEditor();
  const painted = usePainted();
  const shown = dragged ?? item;
  const [box, start] = [boxOn(sheet, shown), boxOn(sheet, item)];
  if (!box || !start) return null;

  const { StandIn } = kindOf(item);
  const [handling, ends] = [handlingOf(item), endsOn(sheet, shown)];
  const [isSelected, isTyping] = [item === selected, item === typing?.item];
  const isAhead = dragged !== undefined || isTyping || !isPainted(item, painted);

  const isHeld = !isTyping && handling !== 'fixed';
  const look =
    isSelected || (dragged && item.key)
      ? `z-10 ${ends.length > 0 ? '' : 'outline-2 outline-offset-1 outline-pen'} ${isHeld ? 'cursor-move touch-none' : ''}`
      : idleLookOf(item);
  const { height, ...corner } = placeOn(sheet, box);
  const isUpright = turnOn(sheet, item) % 180 === 0;
  const grows = isTyped(item) && isUpright;
  const axis = isUpright ? 'x' : 'y';

  return (
    <>
      <div
        data-item={item.edit.type}
        data-selected={isSelected || undefined}
        data-key={item.key}
        style={{ ...corner, [grows ? 'minHeight' : 'height']: height }}
        className={`absolute before:absolute before:-inset-1 ${grows ? 'grid grid-cols-1' : ''} ${look}`}
      >
        {isTyped(item) && (isListed(item) || isAhead) && (
          <TypedText item={shown} {...{ sheet, box }} isShown={isAhead} />
        )}
        {isAhead && StandIn && (
          <div aria-hidden className="pointer-events-none absolute inset-0">
            <StandIn item={shown} sheet={sheet} />
          </div>
        )}
        {dragged && !StandIn && !isTyped(item) && <div className="absolute inset-0 bg-pen/10" />}
        {isSelected && ends.length === 0 && handling !== 'fixed' && handling !== 'move' && (
          <Handles
            only={handling === 'proportional' ? 'corners' : handling === 'width' ? axis : undefined}
            onGrab={(event, edges) => {
              const shape = handling === 'proportional' ? scaled : resized;
              reshape(event, item, (by) => withBox(sheet, item, shape(start, edges, by, sheet)));
            }}
          />
        )}
        <ProblemMark
          item={item}
          className="absolute -top-4 -right-4 rounded-full bg-surface p-0.5 shadow-paper"
        />
      </div>
      {isSelected &&
        ends.map((end, index) => (
          <Knob
            key={index}
            style={{
              left: `${(100 * end.x) / sheet.width}%`,
              top: `${(100 * end.y) / sheet.height}%`,
            }}
            onPointerDown={(event) =>
              reshape(event, item, ({ x, y }) => {
                const to = {
                  x: clamp(end.x + x, 0, sheet.width),
                  y: clamp(end.y + y, 0, sheet.height),
                };
                return withEnds(sheet, item, ends.with(index, to));
              })
            }
          />
        ))}
    </>
  );
}

/** A change of style alone can wait for the engine: a stand-in would only show it twice. */
function isPainted(item: Item, painted: readonly Item[]): boolean {
  if (painted.some(({ key }) => key === liftedKey(item.key))) return false;
  const drawn = painted.find(({ key }) => key === item.key);
  const was = drawn
    ? [boundsOf(drawn), lookOf(drawn).text]
    : item.origin && [rectOf(item.origin), item.origin.text];
  return JSON.stringify(was) === JSON.stringify([boundsOf(item), lookOf(item).text]);
}
