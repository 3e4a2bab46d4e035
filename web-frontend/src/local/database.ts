import { Dexie, type Table } from 'dexie';
import { DATABASE } from './start';

/** The `owner` of the rows that outlast their tab. */
export const DEVICE = 'device';

/** One value of a shelf. Only `json` and `blobs` tell anything about it, and they are sealed. */
export interface Row {
  /** `DEVICE`, or a tab's id. */
  owner: string;
  shelf: string;
  key: string;
  savedAt: number;
  expiresAt?: number;
  json: Blob;
  blobs: Blob[];
}

export const database = new Dexie(DATABASE) as Dexie & {
  rows: Table<Row, [owner: string, shelf: string, key: string]>;
  keys: Table<CryptoKey, string>;
};

// Browsers hold every version that was ever released: add one with an upgrade, and change none.
database.version(1).stores({
  rows: '[owner+shelf+key], owner, [owner+shelf], expiresAt',
  keys: '',
});
