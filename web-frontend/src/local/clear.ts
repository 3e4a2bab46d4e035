import { SIGNED_IN_KEY } from '../account/session';
import { ALLOWANCE_KEY } from '../billing/allowance';
import { database } from './database';
import { announceClearing } from './start';

/** Removes every shelf and both keys, and the results in OPFS. Rejects if any of it stays. */
export async function clearLocalData(): Promise<void> {
  announceClearing();
  for (const key of Object.keys(localStorage)) {
    // These say nothing of the user or a file.
    if (key !== SIGNED_IN_KEY && key !== ALLOWANCE_KEY) localStorage.removeItem(key);
  }
  await database.transaction('rw', database.rows, database.keys, async () => {
    await database.rows.clear();
    await database.keys.clear();
  });
  const root = await opfs();
  if (root) await removeFiles(root);
}

/** Null on plain HTTP and in some private windows. */
async function opfs(): Promise<FileSystemDirectoryHandle | null> {
  try {
    return await navigator.storage.getDirectory();
  } catch {
    return null;
  }
}

// A Worker in a tab that is being reloaded lets go of its file a moment later.
const ATTEMPTS = 20;
const PAUSE_MILLIS = 250;

/** Leaves the folders, in which open tabs go on working. */
async function removeFiles(folder: FileSystemDirectoryHandle, attempts = ATTEMPTS): Promise<void> {
  try {
    const entries = [];
    for await (const entry of folder.values()) entries.push(entry);
    for (const entry of entries) {
      if (entry.kind === 'directory') await removeFiles(entry, 1);
      else await folder.removeEntry(entry.name);
    }
  } catch (error) {
    if (attempts === 1) throw error;
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
    await removeFiles(folder, attempts - 1);
  }
}
