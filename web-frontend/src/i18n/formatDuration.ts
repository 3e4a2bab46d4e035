import { LOCALE } from './locale';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
] as const;

/** In its largest unit and the next: "2 hours", "1 hour 59 minutes". */
export function formatDuration(seconds: number): string {
  const largest = UNITS.findIndex(([, length]) => seconds >= length);
  let rest = Math.max(seconds, 1);
  return (largest < 0 ? UNITS.slice(-1) : UNITS.slice(largest, largest + 2))
    .flatMap(([unit, length]) => {
      const count = Math.floor(rest / length);
      rest -= count * length;
      return count > 0
        ? count.toLocaleString(LOCALE, { style: 'unit', unit, unitDisplay: 'long' })
        : [];
    })
    .join(' ');
}

/** In whole minutes, and at least one. */
export const formatTimeLeft = (millis: number) =>
  formatDuration(60 * Math.max(Math.round(millis / 60_000), 1));
