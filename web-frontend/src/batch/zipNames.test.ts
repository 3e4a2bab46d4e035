import { expect, it } from 'vitest';
import { ZipNames } from './zipNames';

it('gives equal names a count, also where only case or composition differs', () => {
  const names = new ZipNames();
  expect(['é.pdf', 'É.PDF', 'e\u0301.pdf'].map((name) => names.file('a', name))).toEqual([
    'a/é.pdf',
    'a/É (2).PDF',
    'a/é (3).pdf',
  ]);
  expect(names.file('A', 'é.pdf')).toBe('A (2)/é.pdf');
  expect(names.newFolder('', 'a')('1.png')).toBe('a (3)/1.png');
});

it('makes no path that leaves the folder or that Windows refuses', () => {
  const names = new ZipNames();
  expect(names.file('../C:', '..\\x?.pdf')).toBe('_/C_/.._x_.pdf');
  expect(names.file('', 'con.pdf')).toBe('_con.pdf');
  expect(names.file('', `${'語'.repeat(200)}.pdf`)).toBe(`${'語'.repeat(73)}.pdf`);
});
