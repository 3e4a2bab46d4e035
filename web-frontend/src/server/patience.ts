import { hasStatus, isOutage } from './http';

const LONGEST_PAUSE_SECONDS = 8;
const TRIES_WHEN_BUSY = 5;

export function pause(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = () => {
      clearTimeout(timer);
      reject(signal.reason as Error);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', stop);
      resolve();
    }, seconds * 1000);
    signal.addEventListener('abort', stop);
  });
}

/** For what is safe to ask twice. The job goes on meanwhile, so only the user gives up. */
export async function despiteOutages<T>(
  ask: () => Promise<T>,
  signal: AbortSignal,
  onOutage: () => void,
): Promise<T> {
  for (let seconds = 0.5; ; seconds = Math.min(2 * seconds, LONGEST_PAUSE_SECONDS)) {
    try {
      return await ask();
    } catch (error) {
      if (!isOutage(error)) throw error;
      onOutage();
      await pause(seconds, signal);
    }
  }
}

/** Waits as long as a full queue asks, a few times. */
export async function whenThereIsRoom<T>(ask: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!hasStatus(error, 429) || tries === TRIES_WHEN_BUSY) throw error;
      await pause(error.retryAfterSeconds, signal);
    }
  }
}
