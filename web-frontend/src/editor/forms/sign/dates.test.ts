import { afterEach, expect, test, vi } from 'vitest';
import { DATE_FORMATS, dayOf, usualFormat, written } from './dates';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['America/Los_Angeles', '2029-12-31'],
  ['Asia/Tokyo', '2030-01-01'],
])('the day is that of the user in %s', (zone, day) => {
  vi.stubEnv('TZ', zone);
  expect(dayOf(new Date('2030-01-01T03:00:00Z'))).toBe(day);
});

test('each format is shown by example', () => {
  expect(DATE_FORMATS.map((format) => written('2030-03-07', format))).toEqual([
    '03/07/2030',
    '07/03/2030',
    '07.03.2030',
    '2030-03-07',
    'March 7, 2030',
    '7 March 2030',
  ]);
});

test('the first format offered follows the locale', () => {
  expect(['en-US', 'en-GB', 'de', 'ja'].map(usualFormat)).toEqual([
    'mm/dd/yyyy',
    'dd/mm/yyyy',
    'dd.mm.yyyy',
    'yyyy-mm-dd',
  ]);
});
