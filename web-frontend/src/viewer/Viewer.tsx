import { ChevronLeft, ChevronRight, LoaderCircle, ZoomIn, ZoomOut } from 'lucide-react';
import { useState, type ReactNode, type UIEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../design/Button';
import { NumberField } from '../design/NumberField';
import type { Failure } from '../engine/errors';
import { TrialFailure } from '../live/TrialFailure';
import type { Steps } from './usePosition';
import { ZoomContext, ZOOMS } from './zoom';

interface ViewerProps extends Steps {
  note?: string;
  busy?: boolean;
  failure?: Failure;
  /** One `Pane`, or several side by side that zoom and scroll as one. */
  children: ReactNode;
}

export function Viewer({ note, busy = false, failure, children, ...steps }: ViewerProps) {
  const { t } = useTranslation();
  const [zoomStep, setZoomStep] = useState(0);
  const zoom = ZOOMS[zoomStep] ?? 1;
  return (
    <section
      aria-label={t('viewer.label')}
      aria-busy={busy}
      className="relative overflow-hidden rounded-card border bg-sunken"
    >
      <div className="flex flex-wrap items-center justify-between border-b bg-surface p-1.5">
        <Stepper {...steps} />
        <p className="flex min-w-0 flex-1 items-center justify-center gap-1.5 px-2 text-xs text-muted max-sm:order-last max-sm:basis-full">
          <LoaderCircle className={`size-3.5 shrink-0 ${busy ? 'animate-spin' : 'invisible'}`} />
          <span className="truncate pr-5">{note}</span>
        </p>
        <div className="flex items-center">
          <StepButton
            icon={ZoomOut}
            label={t('viewer.zoomOut')}
            can={zoomStep > 0}
            onClick={() => setZoomStep(zoomStep - 1)}
          />
          <span className="w-7 text-center text-xs text-muted tabular-nums">
            {zoom === 1 ? t('viewer.fit') : t('viewer.zoom', { zoom })}
          </span>
          <StepButton
            icon={ZoomIn}
            label={t('viewer.zoomIn')}
            can={zoomStep < ZOOMS.length - 1}
            onClick={() => setZoomStep(zoomStep + 1)}
          />
        </div>
      </div>
      <div
        onScrollCapture={scrollInStep}
        className={`grid auto-cols-fr *:h-[clamp(22rem,100dvh-24rem,52rem)] max-sm:divide-y sm:grid-flow-col sm:divide-x ${failure ? '[&_canvas]:opacity-30' : ''}`}
      >
        <ZoomContext value={zoom}>{children}</ZoomContext>
      </div>
      <TrialFailure failure={failure} className="lg:absolute lg:inset-x-6 lg:top-18" />
    </section>
  );
}

function Stepper({ count, position, onPosition }: Steps) {
  const { t } = useTranslation();
  return (
    <div className="flex items-center text-sm text-muted">
      <StepButton
        icon={ChevronLeft}
        label={t('viewer.previous')}
        can={position > 1}
        onClick={() => onPosition(position - 1)}
      />
      <NumberField
        label={t('viewer.page')}
        hideLabel
        min={1}
        max={count}
        value={position}
        onChange={(page) => onPosition(Math.round(page))}
        className="w-14 *:[input]:h-8 *:[input]:px-1 *:[input]:text-center"
      />
      <span className="pr-1 pl-2 tabular-nums">{t('viewer.of', { total: count })}</span>
      <StepButton
        icon={ChevronRight}
        label={t('viewer.next')}
        can={position < count}
        onClick={() => onPosition(position + 1)}
      />
    </div>
  );
}

/** Not `disabled` at the end of its way, which would drop the keyboard's focus. */
function StepButton({
  can,
  onClick,
  ...button
}: Parameters<typeof IconButton>[0] & { can: boolean }) {
  return <IconButton {...button} aria-disabled={!can} onClick={can ? onClick : undefined} />;
}

function scrollInStep({ target, currentTarget }: UIEvent) {
  if (!(target instanceof HTMLElement) || !target.matches('[data-pane]')) return;
  for (const pane of currentTarget.querySelectorAll('[data-pane]')) {
    if (pane !== target) pane.scrollTo(target.scrollLeft, target.scrollTop);
  }
}
