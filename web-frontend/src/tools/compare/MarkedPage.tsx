import { t as tApp } from 'i18next';
import { useEffect, useMemo, useState } from 'react';
import type { Size } from '../../preview/painters';
import type { Preview } from '../../preview/preview';
import { onSheet, placeOn, sheetOf, type Sheet } from '../../viewer/sheet';
import { fit, usePainting } from '../../viewer/usePainting';
import { shows, type Change, type Side } from './comparison';
import { t } from './strings';
import type { Review } from './useReview';

interface MarkedPageProps extends Size {
  side: Side;
  page: number;
  preview: Preview | null | undefined;
  review: Review;
}

/** Paper is white in both themes, so these are not the theme's colours. */
const INKS = { old: '#d3261d', new: '#0b8a47', moved: '#2446d4' };

function lookOf(change: Change, side: Side) {
  const isThere = shows(change, side);
  const own = isThere ? side : side === 'old' ? 'new' : 'old';
  const ink = INKS[change.kind === 'moved' ? 'moved' : own];
  const isFilled = isThere && change.subject === 'text';
  return isFilled ? { background: `${ink}40` } : { boxShadow: `0 0 0 1px ${ink}` };
}

/** One version's page, with the changes marked on it. */
export function MarkedPage({ side, page, preview, review, width, height }: MarkedPageProps) {
  const room = useMemo(() => ({ width, height }), [width, height]);
  const { painted, isPending } = usePainting(preview, page, room, 1);
  const [sheet, setSheet] = useState<Sheet>();
  const canvas = typeof painted === 'object' ? painted.canvas : undefined;
  const scale = sheet ? fit(sheet, room) : 0;

  useEffect(() => {
    if (preview) sheetOf(preview, page).then(setSheet, () => undefined);
  }, [preview, page]);

  return (
    <div
      role="group"
      aria-label={t(`page.${side}`, { page })}
      aria-busy={isPending}
      className="relative mx-auto overflow-hidden bg-paper shadow-paper"
      style={sheet ? { width: sheet.width * scale, height: sheet.height * scale } : room}
    >
      {canvas && (
        <div
          ref={(holder) => {
            if (holder && holder.firstChild !== canvas) holder.replaceChildren(canvas);
          }}
          className="size-full *:size-full"
        />
      )}
      {(painted === 'failed' || preview === null) && (
        <p className="p-4 text-center text-sm text-on-paper">{tApp('viewer.unavailable')}</p>
      )}
      {sheet &&
        review.marksOn[side](page).map((mark, index) => (
          // The list and the steps reach the same changes by keyboard.
          <div
            key={index}
            aria-hidden
            data-mark={mark.change.kind}
            data-chosen={mark.stop === review.chosen.stop || undefined}
            onClick={() => review.choose(mark.stop)}
            className="absolute cursor-pointer rounded-xs outline-pen data-chosen:outline-[1.5px]"
            style={{ ...placeOn(sheet, onSheet(sheet, mark)), ...lookOf(mark.change, side) }}
          />
        ))}
    </div>
  );
}
