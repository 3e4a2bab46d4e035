import { type ComponentProps, type ComponentType, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Stepper, Zoomer } from './controls';
import { PlainLeaf, type PlainLeafProps } from './Leaf';
import { GAP } from './stack';
import type { Reading } from './useReader';
import { useWheelZoom } from './useWheelZoom';
import { READER_ZOOMS } from './zoom';

interface ReaderProps {
  reading: Reading;
  /** In the toolbar, before the pager and the zoom. */
  tools?: ReactNode;
  /** Between the toolbar and the pages. */
  bars?: ReactNode;
  /** Beside the pages. */
  aside?: ReactNode;
  footer?: ReactNode;
  /** For the element that scrolls and has the keyboard's focus. */
  surface?: ComponentProps<'div'>;
  /** Laid over each page that is near. */
  overlay: PlainLeafProps['overlay'];
  /** Where a page is to be shown other than as its file has it. */
  Leaf?: ComponentType<PlainLeafProps>;
  className?: string;
}

/** All of a file's pages in one scroll, of which only those near the view exist. */
export function Reader(props: ReaderProps) {
  const { t } = useTranslation();
  const { reading, tools, bars, aside, footer, surface, overlay } = props;
  const { Leaf = PlainLeaf, className = '' } = props;
  const { attach, stack, near, steps, zoom, setZoom } = reading;
  useWheelZoom(reading);
  return (
    <section
      aria-label={t('viewer.document')}
      className={`group/reader flex flex-col overflow-clip rounded-card border bg-sunken outline-accent has-[[data-pages]:focus-visible]:outline-2 ${className}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 border-b bg-surface p-1.5">
        {tools}
        <Stepper {...steps} />
        <Zoomer zooms={READER_ZOOMS} zoom={zoom} onZoom={setZoom} />
      </div>
      {bars}
      <div className="flex min-h-0 flex-1">
        {aside}
        <div
          ref={attach}
          data-pages
          role="group"
          aria-label={t('viewer.pages')}
          tabIndex={0}
          {...surface}
          className="min-w-0 flex-1 overflow-x-auto overflow-y-scroll outline-none! [overflow-anchor:none]"
        >
          <div className="relative" style={{ width: stack.width + 2 * GAP, height: stack.height }}>
            {stack.width > 0 &&
              near.map((page) => <Leaf key={page} {...{ reading, page, overlay }} />)}
          </div>
        </div>
      </div>
      {footer}
    </section>
  );
}
