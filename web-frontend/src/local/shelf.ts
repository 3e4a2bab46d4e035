import { database, type Row } from './database';
import { keyFor, ownerFor, type Life } from './keys';
import { pack, unpack } from './packing';
import { seal, unseal } from './seal';
import { clearings } from './start';

export interface Shelved<T> {
  key: string;
  value: T;
  savedAt: number;
}

/**
 * Sealed values in IndexedDB. No method rejects: where nothing can be stored (plain HTTP, site data
 * blocked, a full disk) `put` gives false and the shelf is empty.
 */
export interface Shelf<T> {
  get(key: string): Promise<T | undefined>;
  /** `key` is stored as it is, so it must not be a file's name or anything that the user typed. */
  put(key: string, value: T, expiresAt?: number): Promise<boolean>;
  delete(key: string): Promise<void>;
  /** Newest first. */
  list(): Promise<Shelved<T>[]>;
}

const lines = new Map<string, Promise<unknown>>();

/** `T` is JSON, with Blobs or Files at any depth. Calls take effect in the order they are made. */
export function shelf<T>(name: string, life: Life): Shelf<T> {
  function inTurn<R>(work: (owner: string) => Promise<R>, otherwise: R): Promise<R> {
    const line = `${life}/${name}`;
    const before = clearings();
    const answer = Promise.resolve(lines.get(line))
      .then(() => (clearings() === before ? work(ownerFor(life)) : otherwise))
      .catch(() => otherwise);
    lines.set(line, answer);
    return answer;
  }

  async function open(row: Row | undefined): Promise<Shelved<T>[]> {
    if (!row || (row.expiresAt ?? Infinity) <= Date.now()) return [];
    const secret = await keyFor(life);
    const blobs = await Promise.all(row.blobs.map((blob) => unseal(blob, secret)));
    const value = (await unpack(await unseal(row.json, secret), blobs)) as T;
    return [{ key: row.key, value, savedAt: row.savedAt }];
  }

  return {
    get: (key) =>
      inTurn(async (owner) => {
        const [found] = await open(await database.rows.get([owner, name, key]));
        return found?.value;
      }, undefined),
    put: (key, value, expiresAt) =>
      inTurn(async (owner) => {
        const before = clearings();
        const secret = await keyFor(life);
        const plain = pack(value);
        const json = await seal(plain.json, secret);
        const blobs: Blob[] = [];
        for (const blob of plain.blobs) blobs.push(await seal(blob, secret));
        if (clearings() !== before) return false;
        const savedAt = Date.now();
        await database.rows.put({ owner, shelf: name, key, savedAt, expiresAt, json, blobs });
        return true;
      }, false),
    delete: (key) => inTurn((owner) => database.rows.delete([owner, name, key]), undefined),
    list: () =>
      inTurn(async (owner) => {
        const rows = await database.rows.where({ owner, shelf: name }).toArray();
        // One damaged row must not hide the others.
        const opened = await Promise.all(rows.map((row) => open(row).catch(() => [])));
        return opened.flat().sort((a, b) => b.savedAt - a.savedAt);
      }, []),
  };
}

/** A key that says nothing. Not a UUID, which plain HTTP does not have. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join('-');
