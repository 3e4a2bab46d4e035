import { expect, test } from 'vitest';
import { batesRows, nextBatesNumber } from './batesIndex';

const csv = [
  '\ufefffile,output,first,last,pages,note',
  `"a, ""final""\r\n.pdf",-098.pdf,'-098,'-100,3,`,
  'b.pdf,,,,0,"Skipped: empty, it seems"',
  `c.pdf,-101.pdf,'-101,'-101,1,`,
  '',
].join('\r\n');
const artifacts = [
  { kind: 'bates-index', file: new File([], 'index.csv'), bytes: new TextEncoder().encode(csv) },
];

test('rows come back as they were before they were made safe for a spreadsheet', () => {
  expect(batesRows(artifacts)).toMatchObject([
    { file: 'a, "final"\r\n.pdf', first: '-098', last: '-100', pages: 3 },
    { file: 'b.pdf', pages: 0, note: 'Skipped: empty, it seems' },
    { file: 'c.pdf', output: '-101.pdf' },
  ]);
});

test('the next run goes on after the last number, which a skipped file does not move', () => {
  expect(nextBatesNumber(98, artifacts)).toBe(102);
  expect(nextBatesNumber(98, [])).toBe(98);
});
