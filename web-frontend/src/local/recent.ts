/** The last results, sealed, so that a reload or a click too many does not lose one. */
import type { Life } from './keys';
import { newKey, shelf } from './shelf';

export const MOST_RESULTS = 20;
export const LARGEST_RESULT_BYTES = 100_000_000;
export const ALL_RESULTS_BYTES = 250_000_000;
const DAY_MILLIS = 24 * 60 * 60 * 1000;

export interface Recent {
  key: string;
  life: Life;
  name: string;
  size: number;
  /** The name of the tool. */
  madeBy: string;
  madeAt: number;
}

type Facts = Omit<Recent, 'key' | 'life'>;

// Apart, so that a list of them unseals no file.
const facts = (life: Life) => shelf<Facts>('results', life);
const files = (life: Life) => shelf<File>('result-files', life);
const preferences = shelf<boolean>('preferences', 'device');
const KEEP_FOR_A_DAY = 'keep-results';

let line: Promise<unknown> = Promise.resolve();

/** Each of these is several calls to the shelves, between which no other may come. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const answer = line.then(work);
  line = answer;
  return answer;
}

async function listed(): Promise<Recent[]> {
  const lists = (['tab', 'device'] as const).map(async (life) =>
    (await facts(life).list()).map(({ key, value }) => ({ ...value, key, life })),
  );
  return (await Promise.all(lists)).flat().sort((a, b) => b.madeAt - a.madeAt);
}

async function put({ key, life, ...known }: Recent, file: File): Promise<boolean> {
  const expiresAt = life === 'device' ? known.madeAt + DAY_MILLIS : undefined;
  return (await files(life).put(key, file, expiresAt)) && facts(life).put(key, known, expiresAt);
}

async function remove({ key, life }: Recent): Promise<void> {
  await Promise.all([facts(life).delete(key), files(life).delete(key)]);
}

export const recentResults = () => inTurn(listed);
export const fileOf = ({ key, life }: Recent) => files(life).get(key);
export const forgetResult = (recent: Recent) => inTurn(() => remove(recent));
export const keepsForADay = async () => (await preferences.get(KEEP_FOR_A_DAY)) ?? false;

/** The oldest make room. A result with the `key` of an earlier one takes its place. */
export function addResult(file: File, madeBy: string, key = newKey()): Promise<void> {
  const { name, size } = file;
  const madeAt = Date.now();
  return inTurn(async () => {
    const fits = size <= LARGEST_RESULT_BYTES;
    let [count, bytes] = fits ? [1, size] : [0, 0];
    for (const earlier of await listed()) {
      const stays =
        earlier.key !== key &&
        ++count <= MOST_RESULTS &&
        (bytes += earlier.size) <= ALL_RESULTS_BYTES;
      if (!stays) await remove(earlier);
    }
    const life = (await keepsForADay()) ? 'device' : 'tab';
    if (fits) await put({ key, life, name, size, madeBy, madeAt }, file);
  });
}

/** Also moves the results that are there. False where this browser stores nothing. */
export function keepForADay(wanted: boolean): Promise<boolean> {
  const life = wanted ? 'device' : 'tab';
  return inTurn(async () => {
    if (!(await preferences.put(KEEP_FOR_A_DAY, wanted))) return false;
    for (const recent of (await listed()).filter((each) => each.life !== life)) {
      const file = await fileOf(recent);
      const isMoved = file && (await put({ ...recent, life }, file));
      if (isMoved || !wanted) await remove(recent);
    }
    return true;
  });
}
