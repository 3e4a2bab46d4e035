import { expect, it } from 'vitest';
import { dropped, inNaturalOrder, isJunk, pathOf, type Source } from './sources';

function at(path: string): Source {
  const names = path.split('/');
  return { file: new File([], names.pop() ?? ''), folder: names.join('/'), password: '' };
}

it('orders files as a person would', () => {
  const paths = [
    'z.pdf',
    'a/5.pdf',
    'a/5 annex.pdf',
    'a/10.pdf',
    'a/2/x.pdf',
    'a/10/x.pdf',
    'a b/1.pdf',
    'B/1.pdf',
  ];
  expect(inNaturalOrder(paths.toReversed().map(at)).map(pathOf)).toEqual(paths);
});

it('knows what systems leave in a folder from what people put there', () => {
  const junk = [
    '.DS_Store',
    'a/._x.pdf',
    'a/Thumbs.db',
    'a/~$x.docx',
    'a/__MACOSX/x.pdf',
    'a/.git/HEAD',
  ];
  const wanted = ['.notes.pdf', '.hidden/x.pdf', 'a/x.y.pdf', 'a/~draft.pdf'];
  expect([...junk, ...wanted].map(at).filter(isJunk).map(pathOf)).toEqual(junk);
});

it('reads all of a dropped folder, and names what it cannot read', async () => {
  const file = (name: string) => ({
    name,
    isFile: true,
    file: (give: (file: File) => void, fail: () => void) =>
      name === 'denied' ? fail() : give(new File([], name)),
  });
  const folder = (name: string, children: object[]) => ({
    name,
    isDirectory: true,
    createReader: () => ({
      readEntries: (give: (some: object[]) => void) => give(children.splice(0, 100)),
    }),
  });
  const many = Array.from({ length: 250 }, (_, index) => file(`${index}.pdf`));
  const top = folder('case', [folder('many', many), file('denied')]);
  const data = {
    items: [top, file('loose.pdf')].map((entry) => ({ webkitGetAsEntry: () => entry })),
  };

  const { sources, unreadable } = await dropped(data as unknown as DataTransfer);
  expect(sources.map(pathOf)).toEqual([
    'loose.pdf',
    ...Array.from({ length: 250 }, (_, index) => `case/many/${index}.pdf`),
  ]);
  expect(unreadable).toEqual(['case/denied']);
});
