import { expect, it } from 'vitest';
import { csvFile } from './csv';

it("keeps a file's name text in a spreadsheet, whatever parts its cells", async () => {
  const file = csvFile('a.csv', [['=1+1', ' @x', 'a;-2', 'say "hi", twice', 'a-b', 3]]);
  expect(Buffer.from(await file.arrayBuffer()).toString()).toBe(
    `\ufeff'=1+1, '@x,"a;'-2","say ""hi"", twice",a-b,3\r\n`,
  );
});
