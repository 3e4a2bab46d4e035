import paths from '#generated/resources.json';
import { MishapError } from './errors';

const FOLDER = import.meta.env.DEV ? '/target/generated/resources' : '/assets/resources';

const fetched = new Map<string, Blob>();
const fetching = new Map<string, Promise<void>>();

/** What the engine has asked for so far, kept for every later run of this page. */
export const resources: ReadonlyMap<string, Blob> = fetched;

/** Takes no signal: a preview that is canceled is followed by one that needs the same font. */
export function fetchResource(name: string): Promise<void> {
  const started =
    fetching.get(name) ??
    download(name).catch((cause: unknown) => {
      fetching.delete(name);
      throw new MishapError('resourceUnavailable', cause);
    });
  fetching.set(name, started);
  return started;
}

async function download(name: string): Promise<void> {
  const path = (paths as Record<string, string>)[name];
  if (!path) throw new Error(`The build lacks the resource ${name}`);
  const response = await fetch(`${FOLDER}/${path}`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
  fetched.set(name, await response.blob());
}
