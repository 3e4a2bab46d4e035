import { Progress } from 'radix-ui';
import { useTranslation } from 'react-i18next';

export function ProgressBar({ label, percent }: { label: string; percent: number }) {
  const { t } = useTranslation();
  return (
    <div className="flex-1">
      <p aria-hidden className="mb-1.5 flex justify-between text-xs text-muted tabular-nums">
        <span>{label}</span>
        <span>{t('run.percent', { fraction: percent / 100 })}</span>
      </p>
      <Progress.Root
        value={percent}
        aria-label={label}
        className="h-1.5 overflow-hidden rounded-full bg-line"
      >
        <Progress.Indicator
          className="h-full origin-left bg-accent"
          style={{ scale: `${percent}% 1` }}
        />
      </Progress.Root>
    </div>
  );
}
