import { SERVICE_WORKER } from './release';

/** The page's own files come first. */
const DELAY_MILLIS = 3000;

export function startOffline(): void {
  // A signer came for one document, and needs the server for it.
  const isWanted = import.meta.env.PROD && !location.pathname.startsWith('/sign/');
  if (!isWanted || !('serviceWorker' in navigator)) return;
  setTimeout(() => {
    // Where it is refused, as in some private windows, the pages work as before.
    navigator.serviceWorker.register(SERVICE_WORKER).catch(() => undefined);
  }, DELAY_MILLIS);
}
