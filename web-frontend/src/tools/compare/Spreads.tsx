import { ChevronDown, ChevronUp, Maximize } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button, IconButton } from '../../design/Button';
import type { Output } from '../../engine/runTool';
import { pressable, StepButton, Zoomer } from '../../viewer/controls';
import { centreOf } from '../../viewer/geometry';
import { onSheet, sheetOf } from '../../viewer/sheet';
import { GAP } from '../../viewer/stack';
import { READER_ZOOMS } from '../../viewer/zoom';
import { useWorkbench } from '../../workbench/useWorkbench';
import { sideOf, type Stop } from './comparison';
import { Spread } from './Spread';
import { StopText } from './StopText';
import { t } from './strings';
import { useReview, type Review } from './useReview';
import { CAPTION, useRows, viewOf, VIEWS, type View } from './useRows';

/** Both versions in one scroll, with a way from each difference to the next. */
export function Spreads({ output }: { output: Output }) {
  const review = useReview(output);
  const { pairs, stops, chosen } = review;
  const [old, fresh] = useWorkbench((bench) => bench.inputs);
  const previews = { old: old?.preview, new: fresh?.preview };
  const [view, setView] = useState<View>();
  const [zoom, setZoom] = useState(1);
  const { attach, stack, isReady, middle, near, bring } = useRows(pairs, view, zoom);
  const frame = useRef<HTMLElement>(null);
  const stop = stops[chosen.stop];
  const current = pairs[middle - 1];

  const reveal = useEffectEvent(async ({ row, pair, change }: Stop, signal: AbortSignal) => {
    const shown = viewOf(pair, view);
    const side = shown === 'old' || shown === 'new' ? shown : change ? sideOf(change) : 'new';
    const box = change?.[side].boxes[0];
    const preview = previews[side];
    let spot = { x: 0.5, y: 0.5 };
    if (preview && box?.page === pair[side]) {
      const sheet = await sheetOf(preview, box.page);
      const { x, y } = centreOf(onSheet(sheet, box));
      const across = x / sheet.width;
      const caption = CAPTION / stack.placeOf(row).height;
      spot = {
        x: shown === 'both' ? (across + (side === 'new' ? 1 : 0)) / 2 : across,
        y: caption + ((1 - caption) * y) / sheet.height,
      };
    }
    if (!signal.aborted) bring({ page: row, ...spot });
  });

  useEffect(() => {
    const wanted = stops[chosen.stop];
    const superseded = new AbortController();
    // A page that cannot be measured says so itself.
    if (wanted && isReady) reveal(wanted, superseded.signal).catch(() => undefined);
    return () => superseded.abort();
  }, [stops, chosen, isReady]);

  return (
    <section
      ref={frame}
      data-spreads
      aria-label={t('pages')}
      className="flex h-[max(100dvh-13rem,32rem)] flex-col overflow-hidden rounded-card border bg-sunken max-lg:h-[85dvh]"
    >
      <div className="flex flex-wrap items-center justify-between gap-x-2 border-b bg-surface p-1.5">
        <div role="group" aria-label={t('view')} className="flex">
          {VIEWS.map((choice) => (
            <Button
              key={choice}
              variant="quiet"
              aria-pressed={choice === (view ?? (current && viewOf(current, view)))}
              onClick={() => setView(choice)}
              className={pressable}
            >
              {t(`views.${choice}`)}
            </Button>
          ))}
        </div>
        <div className="flex flex-1 justify-end">
          <Zoomer zooms={READER_ZOOMS} zoom={zoom} onZoom={setZoom} />
          {document.fullscreenEnabled && (
            <IconButton
              icon={Maximize}
              label={t('fillScreen')}
              onClick={() =>
                void (document.fullscreenElement
                  ? document.exitFullscreen()
                  : frame.current?.requestFullscreen())
              }
            />
          )}
        </div>
      </div>
      <div
        ref={attach}
        role="group"
        aria-label={t('scroll')}
        tabIndex={0}
        className="min-h-0 flex-1 overflow-x-auto overflow-y-scroll -outline-offset-2! [overflow-anchor:none]"
      >
        <div className="relative" style={{ width: stack.width + 2 * GAP, height: stack.height }}>
          {isReady &&
            near.map((row) => {
              const pair = pairs[row - 1];
              return (
                pair && (
                  <Spread
                    key={row}
                    {...{ pair, previews, review }}
                    view={viewOf(pair, view)}
                    place={stack.placeOf(row)}
                  />
                )
              );
            })}
        </div>
      </div>
      {stop && <Steps review={review} stop={stop} />}
    </section>
  );
}

function Steps({ review: { stops, chosen, choose }, stop }: { review: Review; stop: Stop }) {
  return (
    <div className="flex items-center gap-3 border-t bg-surface p-1.5 pr-3">
      <div className="flex items-center max-sm:flex-col">
        <StepButton
          icon={ChevronUp}
          label={t('previous')}
          can={chosen.stop > 0}
          onClick={() => choose(chosen.stop - 1)}
        />
        <span className="text-xs whitespace-nowrap text-muted tabular-nums">
          {t('position', { position: chosen.stop + 1, count: stops.length })}
        </span>
        <StepButton
          icon={ChevronDown}
          label={t('next')}
          can={chosen.stop < stops.length - 1}
          onClick={() => choose(chosen.stop + 1)}
        />
      </div>
      {/* Of one height, so that the buttons stay under the pointer. */}
      <div role="status" className="flex h-20 min-w-0 flex-1 overflow-hidden sm:h-14">
        <StopText stop={stop} />
      </div>
    </div>
  );
}
