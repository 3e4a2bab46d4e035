import { onSheet, placeOn, type Sheet } from '../../viewer/sheet';
import type { Finder } from './useFinder';

export function Found({ sheet, finder }: { sheet: Sheet; finder: Finder }) {
  return finder
    .on(sheet.page)
    .map((box, index) => (
      <div
        key={index}
        data-found={box.isCurrent ? 'current' : ''}
        style={placeOn(sheet, onSheet(sheet, box))}
        className="absolute rounded-xs bg-pen/15 forced-color-adjust-none data-[found=current]:ring-2 data-[found=current]:ring-pen"
      />
    ));
}
