import { formatTime } from '../i18n/formats';
import { LOCALE } from '../i18n/locale';
import { Section } from './Section';

export interface Series<Step> {
  label: string;
  /** A background class. */
  color: string;
  valueOf: (step: Step) => number;
}

interface BarChartProps<Step> {
  title: string;
  /** Says in words what the bars show. */
  summary: string;
  steps: readonly Step[];
  /** Each stands in front of those before it, and is narrower. */
  series: readonly Series<Step>[];
  formatStart?: (start: string) => string;
}

const spell = (value: number) => value.toLocaleString(LOCALE, { maximumFractionDigits: 2 });

export function BarChart<Step extends { start: string }>({
  title,
  summary,
  steps,
  series,
  formatStart = formatTime,
}: BarChartProps<Step>) {
  const most = Math.max(...series.flatMap(({ valueOf }) => steps.map(valueOf))) || 1;
  const wordsFor = (step: Step) =>
    [
      formatStart(step.start),
      ...series.map(({ label, valueOf }) => `${label}: ${spell(valueOf(step))}`),
    ].join('\n');
  return (
    <Section title={title} lead={summary}>
      <div className="text-xs text-muted tabular-nums">
        <p>{spell(most)}</p>
        <div className="flex h-28 gap-0.5 border-y">
          {steps.map((step) => (
            <div
              key={step.start}
              role="img"
              aria-label={wordsFor(step)}
              title={wordsFor(step)}
              className="relative flex-1 hover:bg-sunken"
            >
              {series.map(({ label, color, valueOf }, depth) => (
                <div
                  key={label}
                  className={`absolute bottom-0 rounded-t-xs ${color}`}
                  style={{
                    insetInline: `${20 * depth}%`,
                    height: `${(100 * valueOf(step)) / most}%`,
                  }}
                />
              ))}
            </div>
          ))}
        </div>
        <p className="mt-1 flex justify-between gap-4">
          {[steps[0], steps.at(-1)].map(
            (step) => step && <span key={step.start}>{formatStart(step.start)}</span>,
          )}
        </p>
        <p className="mt-2 flex flex-wrap gap-x-4">
          {series.map(({ label, color }) => (
            <span key={label} className="flex items-center gap-1.5">
              <span className={`size-2.5 rounded-xs ${color}`} />
              {label}
            </span>
          ))}
        </p>
      </div>
    </Section>
  );
}
