import type { Preview } from '../../preview/preview';
import { SIDES, type Pair, type Side } from './comparison';
import { MarkedPage } from './MarkedPage';
import { Overlay } from './Overlay';
import { statusOf } from './StopText';
import { t } from './strings';
import type { Review } from './useReview';
import { CAPTION, GUTTER, pageWidthIn, type View } from './useRows';

interface SpreadProps {
  pair: Pair;
  view: View;
  previews: Record<Side, Preview | null | undefined>;
  review: Review;
  place: { left: number; top: number; width: number; height: number };
}

/** One pair of pages. */
export function Spread({ pair, view, previews, review, place }: SpreadProps) {
  const width = pageWidthIn(view, place.width);
  const height = place.height - CAPTION;
  if (view === 'overlay') {
    return (
      <div className="absolute" style={place}>
        <Overlay {...{ pair, previews, width, height }} />
      </div>
    );
  }
  const sides = view === 'both' ? SIDES : [view];
  return (
    <div className="absolute flex" style={{ ...place, gap: GUTTER }}>
      {sides.map((side) => {
        const page = pair[side];
        return (
          <div key={side} style={{ width }}>
            <p
              className="flex justify-between gap-2 text-xs text-muted"
              style={{ height: CAPTION }}
            >
              <span className="shrink-0 font-semibold">
                {page !== null && t(`page.${side}`, { page })}
              </span>
              {side === sides.at(-1) && <span className="truncate">{statusOf(pair)}</span>}
            </p>
            {page === null ? (
              <p
                className="grid place-items-center border border-dashed border-line-strong p-2 text-center text-sm text-muted"
                style={{ height }}
              >
                {t(`absent.${side}`)}
              </p>
            ) : (
              <MarkedPage {...{ side, page, review, width, height }} preview={previews[side]} />
            )}
          </div>
        );
      })}
    </div>
  );
}
