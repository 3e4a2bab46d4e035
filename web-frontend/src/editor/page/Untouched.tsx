import { memo } from 'react';
import { placeOn, type Sheet } from '../../viewer/sheet';
import type { Item } from '../item';
import { handlingOf, kindOf } from '../kinds';
import { boxOn } from '../shape';

/** How a frame answers the pointer while it is not selected. */
export function idleLookOf(item: Item): string {
  const outline = kindOf(item).outlined?.(item)
    ? 'outline outline-pen/70 outline-dashed'
    : 'outline-pen/60 hover:outline';
  if (item.edit.type === 'change-text') return `${outline} cursor-text`;
  return `${outline} ${handlingOf(item) === 'fixed' ? 'cursor-pointer' : 'cursor-move'}`;
}

/**
 * The place of something that the file has. A table may have a thousand, which must not be drawn
 * again at each keystroke, so it takes no handler: its layer knows it by `data-key`.
 */
export const Untouched = memo(function Untouched({ sheet, item }: { sheet: Sheet; item: Item }) {
  const box = boxOn(sheet, item);
  return (
    box && (
      <div
        data-item={item.edit.type}
        data-key={item.key}
        style={placeOn(sheet, box)}
        className={`absolute before:absolute before:-inset-1 ${idleLookOf(item)}`}
      />
    )
  );
});
