import { useMemo, type ComponentProps, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stepper, Zoomer } from './controls';
import type { Sheet } from './sheet';
import { GAP } from './stack';
import { usePainting } from './usePainting';
import type { Reading } from './useReader';
import { ZOOMS } from './zoom';

/** Multiples of the width that fits. */
const READER_ZOOMS = [0.5, 0.75, ...ZOOMS];

interface ReaderProps {
  reading: Reading;
  /** In the toolbar, before the pager and the zoom. */
  tools?: ReactNode;
  footer?: ReactNode;
  /** For the element that scrolls and has the keyboard's focus. */
  surface?: ComponentProps<'div'>;
  /** Laid over each page that is near. */
  overlay: (sheet: Sheet) => ReactNode;
  className?: string;
}

/** All of a file's pages in one scroll, of which only those near the view exist. */
export function Reader({ reading, tools, footer, surface, overlay, className = '' }: ReaderProps) {
  const { t } = useTranslation();
  const { attach, stack, near, steps, zoom, setZoom } = reading;
  return (
    <section
      aria-label={t('viewer.document')}
      className={`flex flex-col overflow-hidden rounded-card border bg-sunken outline-accent has-[>:focus-visible]:outline-2 ${className}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 border-b bg-surface p-1.5">
        {tools}
        <Stepper {...steps} />
        <Zoomer zooms={READER_ZOOMS} zoom={zoom} onZoom={setZoom} />
      </div>
      <div
        ref={attach}
        role="group"
        aria-label={t('viewer.pages')}
        tabIndex={0}
        {...surface}
        className="peer min-h-0 flex-1 overflow-x-auto overflow-y-scroll outline-none! [overflow-anchor:none]"
      >
        <div className="relative" style={{ width: stack.width + 2 * GAP, height: stack.height }}>
          {stack.width > 0 &&
            near.map((page) => <Leaf key={page} {...{ reading, page, overlay }} />)}
        </div>
      </div>
      {footer}
    </section>
  );
}

type LeafProps = Pick<ReaderProps, 'reading' | 'overlay'> & { page: number };

function Leaf({ reading: { preview, stack, sheets }, page, overlay }: LeafProps) {
  const { t } = useTranslation();
  const room = useMemo(() => ({ width: stack.width, height: Infinity }), [stack.width]);
  const { painted, isPending } = usePainting(preview, page, room, 1);
  const canvas = typeof painted === 'object' ? painted.canvas : undefined;
  const sheet = sheets.get(page);
  return (
    <div
      role="group"
      aria-label={t('pages.page', { page })}
      aria-busy={isPending}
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
