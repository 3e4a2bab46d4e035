import { database, DEVICE } from './database';
import { lockOf } from './tab';

// A tab that is reloading is without its lock for a moment.
const GRACE_MILLIS = 10_000;

/** Removes what has expired, and the rows of closed tabs, whose keys went with them. */
export async function sweep(graceMillis = GRACE_MILLIS): Promise<void> {
  await database.rows.where('expiresAt').belowOrEqual(Date.now()).delete();
  const owners = new Set(
    (await database.rows.toCollection().primaryKeys()).map(([owner]) => owner),
  );
  owners.delete(DEVICE);
  const suspects = await unlocked([...owners]);
  if (suspects.length === 0) return;
  await new Promise((resolve) => setTimeout(resolve, graceMillis));
  await database.rows
    .where('owner')
    .anyOf(await unlocked(suspects))
    .delete();
}

async function unlocked(tabs: readonly string[]): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return tabs.filter((tab) => !held.some(({ name }) => name === lockOf(tab)));
}
