import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Painting } from '../preview/painters';
import type { Sheet } from './sheet';
import { usePaintingAcross } from './usePainting';
import type { Reading } from './useReader';

export interface PlainLeafProps {
  reading: Reading;
  page: number;
  /** Laid over the page, once its size is known. */
  overlay: (sheet: Sheet) => ReactNode;
}

/** A page of a `Reader` as its file has it. */
export function PlainLeaf(props: PlainLeafProps) {
  const { reading, page } = props;
  const { painted, isPending } = usePaintingAcross(reading.preview, page, reading.stack.width);
  return <Leaf {...props} painted={painted} isBusy={isPending} />;
}

interface LeafProps extends PlainLeafProps {
  painted: Painting | 'failed' | undefined;
  isBusy: boolean;
}

/** A painting in the place of one of a `Reader`'s pages. */
export function Leaf({ reading: { stack, sheets }, page, painted, isBusy, overlay }: LeafProps) {
  const { t } = useTranslation();
  const canvas = typeof painted === 'object' ? painted.canvas : undefined;
  const sheet = sheets.get(page);
  return (
    <div
      role="group"
      aria-label={t('pages.page', { page })}
      aria-busy={isBusy}
      className="absolute bg-paper shadow-paper"
      style={stack.placeOf(page)}
    >
      {canvas && (
        <div
          ref={(holder) => {
            if (holder && holder.firstChild !== canvas) holder.replaceChildren(canvas);
          }}
          className="size-full *:size-full"
        />
      )}
      {painted === 'failed' && (
        <p className="p-8 text-center text-sm text-on-paper">{t('viewer.unavailable')}</p>
      )}
      {sheet && overlay(sheet)}
    </div>
  );
}
