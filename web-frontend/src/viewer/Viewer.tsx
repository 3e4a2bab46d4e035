import { LoaderCircle } from 'lucide-react';
import { useState, type ReactNode, type UIEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { Failure } from '../engine/errors';
import { TrialFailure } from '../live/TrialFailure';
import { Stepper, Zoomer } from './controls';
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
  const [zoom, setZoom] = useState(1);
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
        <Zoomer zooms={ZOOMS} zoom={zoom} onZoom={setZoom} />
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

function scrollInStep({ target, currentTarget }: UIEvent) {
  if (!(target instanceof HTMLElement) || !target.matches('[data-pane]')) return;
  for (const pane of currentTarget.querySelectorAll('[data-pane]')) {
    if (pane !== target) pane.scrollTo(target.scrollLeft, target.scrollTop);
  }
}
