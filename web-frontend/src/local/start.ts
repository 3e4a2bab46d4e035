/** The part of local storage that every page loads. The database is fetched only if it exists. */
import { forgetTab, knownTab } from './tab';

export const DATABASE = 'pdfworks';

let channel: BroadcastChannel | undefined;
let cleared = 0;

/** How often local data was cleared, so that a write which was under way can be given up. */
export const clearings = () => cleared;

/** Makes this tab forget its key, and the app's other tabs their keys and their open files. */
export function announceClearing(): void {
  forget();
  channel?.postMessage('cleared');
}

function forget(): void {
  cleared++;
  forgetTab();
}

export async function startLocalData(): Promise<void> {
  try {
    knownTab();
    channel = new BroadcastChannel(DATABASE);
    channel.addEventListener('message', () => {
      forget();
      location.reload();
    });
    if ((await indexedDB.databases()).some(({ name }) => name === DATABASE)) {
      await (await import('./sweep')).sweep();
    }
  } catch {
    // Site data is blocked, so there is nothing to sweep.
  }
}
