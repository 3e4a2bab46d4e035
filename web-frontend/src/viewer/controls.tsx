import { ChevronLeft, ChevronRight, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '../design/Button';
import { NumberField } from '../design/NumberField';
import type { Steps } from './usePosition';

/** For a toolbar's button that stays down. */
export const pressable = 'aria-pressed:bg-accent-soft aria-pressed:text-accent';

export function Stepper({ count, position, onPosition }: Steps) {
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

interface ZoomerProps {
  zooms: readonly number[];
  zoom: number;
  onZoom: (zoom: number) => void;
}

export function Zoomer({ zooms, zoom, onZoom }: ZoomerProps) {
  const { t } = useTranslation();
  const step = zooms.indexOf(zoom);
  return (
    <div className="flex items-center">
      <StepButton
        icon={ZoomOut}
        label={t('viewer.zoomOut')}
        can={step > 0}
        onClick={() => onZoom(zooms[step - 1] ?? zoom)}
      />
      <span className="w-8 text-center text-xs text-muted tabular-nums">
        {zoom === 1 ? t('viewer.fit') : t('viewer.zoom', { zoom })}
      </span>
      <StepButton
        icon={ZoomIn}
        label={t('viewer.zoomIn')}
        can={step < zooms.length - 1}
        onClick={() => onZoom(zooms[step + 1] ?? zoom)}
      />
    </div>
  );
}

/** Not `disabled` at the end of its way, which would drop the keyboard's focus. */
export function StepButton({
  can,
  onClick,
  ...button
}: Parameters<typeof IconButton>[0] & { can: boolean }) {
  return <IconButton {...button} aria-disabled={!can} onClick={can ? onClick : undefined} />;
}
