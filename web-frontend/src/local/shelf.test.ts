import { closeTab } from './browserStubs';
import { beforeEach, expect, it } from 'vitest';
import { clearLocalData } from './clear';
import { database } from './database';
import { keyFor } from './keys';
import { seal, unseal } from './seal';
import { shelf } from './shelf';
import { sweep } from './sweep';

beforeEach(clearLocalData);

it('gives back JSON with its files, and stores none of it readably', async () => {
  const drafts = shelf<{ note: string; files: File[] }>('drafts', 'tab');
  const file = new File(['Zq7 contents'], 'Zq7.pdf', { type: 'application/pdf', lastModified: 5 });
  await drafts.put('one', { note: 'Zq7 note', files: [file] });

  const draft = await drafts.get('one');
  expect(draft?.note).toBe('Zq7 note');
  expect(draft?.files[0]).toMatchObject({ name: 'Zq7.pdf', type: file.type, lastModified: 5 });
  expect(await draft?.files[0]?.text()).toBe('Zq7 contents');

  const rows = await database.rows.toArray();
  const stored = new Blob([
    JSON.stringify(rows),
    ...rows.flatMap((row) => [row.json, ...row.blobs]),
  ]);
  expect(rows).toHaveLength(1);
  expect(await stored.text()).not.toContain('Zq7');
});

it('keeps the last of two writes, though the first takes longer', async () => {
  const notes = shelf<Blob | string>('notes', 'tab');
  void notes.put('one', new Blob([new Uint8Array(5_000_000)]));
  void notes.put('one', 'last');
  expect(await notes.get('one')).toBe('last');
});

it("sweeps a closed tab's rows and expired ones, and no others", async () => {
  await shelf('notes', 'tab').put('closed', 1);
  await shelf('notes', 'device').put('kept', 2);
  await shelf('notes', 'device').put('expired', 3, Date.now() - 1);
  closeTab();
  await shelf('notes', 'tab').put('open', 4);
  expect(await shelf('notes', 'device').list()).toMatchObject([{ value: 2 }]);

  await sweep(0);
  expect((await database.rows.toArray()).map(({ key }) => key).sort()).toEqual(['kept', 'open']);
});

it('clears rows and keys, and gives up a write that is under way', async () => {
  await shelf('notes', 'device').put('one', 1);
  const writing = shelf('notes', 'tab').put('two', 2);
  await clearLocalData();
  expect(await writing).toBe(false);
  expect([await database.rows.count(), await database.keys.count()]).toEqual([0, 0]);
});

it('seals a file of several chunks, and notices a lost one', async () => {
  const key = await keyFor('device');
  const plain = Buffer.alloc(9_000_000, 'abcdefg');
  const sealed = await seal(new Blob([plain]), key);
  expect(plain.equals(await (await unseal(sealed, key)).bytes())).toBe(true);
  await expect(unseal(sealed.slice(0, 2 * (4 * 1024 * 1024 + 28)), key)).rejects.toThrow();
  await expect(crypto.subtle.exportKey('raw', key)).rejects.toThrow();
});
