export const DATE_FORMATS = [
  'mm/dd/yyyy',
  'dd/mm/yyyy',
  'dd.mm.yyyy',
  'yyyy-mm-dd',
  'mmmm d, yyyy',
  'd mmmm yyyy',
] as const;

export type DateFormat = (typeof DATE_FORMATS)[number];

const twoDigits = (number: number) => String(number).padStart(2, '0');

/** The day on the user's own calendar, as YYYY-MM-DD. Left to itself, the engine takes UTC's. */
export function dayOf(moment: Date): string {
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

/** What the engine will write. */
export function written(day: string, format: DateFormat): string {
  const [yyyy = '', mm = '', dd = ''] = day.split('-');
  const mmmm = new Date(2000, Number(mm) - 1).toLocaleString('en', { month: 'long' });
  const parts: Record<string, string> = { yyyy, mmmm, mm, dd, d: String(Number(dd)) };
  return format.replace(/[a-z]+/g, (part) => parts[part] ?? part);
}

/** The format nearest to how dates are written in a locale; the browser's, if left out. */
export function usualFormat(locale?: string): DateFormat {
  const [first, separator] = new Intl.DateTimeFormat(locale).formatToParts(0);
  if (first?.type === 'year') return 'yyyy-mm-dd';
  if (first?.type === 'month') return 'mm/dd/yyyy';
  return separator?.value.startsWith('.') ? 'dd.mm.yyyy' : 'dd/mm/yyyy';
}
