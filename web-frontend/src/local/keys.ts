import { database, DEVICE } from './database';
import { thisTab } from './tab';

/** How long a value is kept: until the tab closes, or until it is deleted. */
export type Life = 'tab' | 'device';

const USES = ['encrypt', 'decrypt'] as const;

export const ownerFor = (life: Life) => (life === 'tab' ? thisTab().id : DEVICE);

export function keyFor(life: Life): Promise<CryptoKey> {
  return life === 'tab' ? tabKey() : deviceKey();
}

function tabKey(): Promise<CryptoKey> {
  const bytes = Uint8Array.from(atob(thisTab().key), (byte) => byte.charCodeAt(0));
  return crypto.subtle.importKey('raw', bytes, 'AES-GCM', false, USES);
}

/** Read afresh each time, since another tab may have made or cleared it. No script can export it. */
async function deviceKey(): Promise<CryptoKey> {
  const fresh = await crypto.subtle.generateKey({ name: 'AES-GCM', length: 256 }, false, USES);
  return database.transaction('rw', database.keys, async () => {
    const stored = await database.keys.get(DEVICE);
    if (!stored) await database.keys.add(fresh, DEVICE);
    return stored ?? fresh;
  });
}
