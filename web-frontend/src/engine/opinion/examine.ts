import { wrap } from 'comlink';
import { MishapError } from '../errors';
import { Pool } from '../pool';
import type { ExaminerApi } from './examiner.worker';
import WorkerScript from './examiner.worker?worker';
import type { Opinion, Order } from './order';
import type { PageReading } from './readPages';

/** The engine and the painter want a core too. */
const MOST_READERS = Math.min(Math.max(navigator.hardwareConcurrency - 2, 1), 4);
/** Each reader parses the fonts for itself, which fewer pages do not repay. */
const LEAST_PAGES_A_READER = 50;
/** Each holds a copy of the file. */
const MOST_BYTES_IN_READERS = 400_000_000;

class ExaminerWorker {
  readonly #worker = new WorkerScript();
  readonly #api = wrap<ExaminerApi>(this.#worker);
  readonly #crashed = new Promise<never>((_, reject) => {
    this.#worker.addEventListener('error', reject);
  });

  readonly started = this.#answered(this.#api.start());

  async read(pdf: Uint8Array, order: Order, pages: number[]): Promise<(PageReading | null)[]> {
    await this.started;
    return this.#answered(this.#api.readPages(pdf, order, pages));
  }

  async paint(pdf: Uint8Array, { probes }: Order): Promise<Opinion['darkShares']> {
    await this.started;
    return this.#answered(this.#api.paintAreas(pdf, probes));
  }

  terminate(): void {
    this.#worker.terminate();
  }

  #answered<T>(call: Promise<T>): Promise<T> {
    return Promise.race([call, this.#crashed]).catch((cause: unknown) => {
      throw new MishapError('engineUnavailable', cause);
    });
  }
}

// Apart, so that each Worker keeps to the code that it has already compiled.
const readers = new Pool(MOST_READERS, () => new ExaminerWorker());
const painters = new Pool(1, () => new ExaminerWorker());

export function warmExaminer(): void {
  readers.warm();
  painters.warm();
}

/** Has pdf.js read `pdf`. Rejects if pdf.js cannot be run at all, or when `signal` aborts. */
export async function examine(
  pdf: Uint8Array,
  order: Order,
  signal: AbortSignal,
): Promise<Opinion> {
  const pages = order.wantsText
    ? Array.from({ length: order.pages }, (_, index) => index + 1)
    : [...new Set(order.probes.map(({ page }) => page))];
  const [darkShares, ...shares] = await Promise.all([
    order.probes.length > 0 ? painters.use(signal, (worker) => worker.paint(pdf, order)) : [],
    ...sharesOf(pages, pdf.length).map((share) =>
      readers.use(signal, (worker) => worker.read(pdf, order, share)),
    ),
  ]);
  const readings = new Map(shares.flat().map((reading, index) => [pages[index], reading]));
  return {
    texts: order.wantsText ? pages.map((page) => readings.get(page)?.text ?? null) : [],
    glyphs: order.probes.map(({ page }, index) => readings.get(page)?.glyphs.get(index) ?? null),
    darkShares,
  };
}

function sharesOf(pages: number[], fileBytes: number): number[][] {
  const affordable = Math.min(
    pages.length / LEAST_PAGES_A_READER,
    MOST_BYTES_IN_READERS / fileBytes,
    MOST_READERS,
  );
  const size = Math.ceil(pages.length / Math.max(Math.floor(affordable), 1));
  const shares = [];
  for (let start = 0; start < pages.length; start += size) {
    shares.push(pages.slice(start, start + size));
  }
  return shares;
}
