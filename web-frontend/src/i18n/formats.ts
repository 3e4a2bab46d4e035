import { LOCALE } from './locale';

export const formatTime = (iso: string) =>
  new Date(iso).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });

export const formatDay = (iso: string) =>
  new Date(iso).toLocaleDateString(LOCALE, { dateStyle: 'long' });

/** Whole amounts go without cents, and a task's price has tenths of one. */
export const formatCents = (cents: number, currency = 'usd') =>
  (cents / 100).toLocaleString(LOCALE, {
    style: 'currency',
    currency,
    maximumFractionDigits: 3,
    trailingZeroDisplay: 'stripIfInteger',
  });
