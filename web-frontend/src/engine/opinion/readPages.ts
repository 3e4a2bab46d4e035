import {
  BaseStream,
  Dict,
  getTransformMatrix,
  LocalPdfManager,
  lookupMatrix,
  lookupNormalRect,
  setVerbosityLevel,
  StateManager,
  TextState,
  WorkerTask,
  type Content,
  type OnGlyph,
  type Page,
  type TextItem,
} from '#generated/pdfjs-core.js';
import { ASSETS } from './assets';
import type { Area, Order } from './order';

export interface PageReading {
  text: string;
  /** For each of the page's probes, by its place in the order, the glyphs in each area. */
  glyphs: Map<number, number[]>;
}

/** How far above the baseline a letter's centre is taken to be, in ems. */
const MIDDLE = 0.3;

/** Takes what pdf.js would send to a page for drawing. */
const NOBODY = { send: () => undefined };

// Its warnings quote the file.
setVerbosityLevel(0);

/** Reads the pages with these numbers, annotations and all. Null for one that it cannot read whole. */
export async function readPages(
  pdf: Uint8Array,
  order: Order,
  numbers: number[],
): Promise<(PageReading | null)[]> {
  const file = await open(pdf).catch(() => null);
  if (file?.pdfDocument.numPages !== order.pages) return numbers.map(() => null);
  const probes = Map.groupBy(order.probes.entries(), ([, { page }]) => page);
  const readings = [];
  for (const number of numbers) {
    const areas = new Map(probes.get(number)?.map(([index, probe]) => [index, probe.areas]));
    const reading = file.getPage(number - 1).then((page) => readPage(page, areas));
    readings.push(await reading.catch(() => null));
  }
  return readings;
}

async function open(source: Uint8Array): Promise<LocalPdfManager> {
  const file = new LocalPdfManager({
    source,
    docId: 'opinion',
    handler: NOBODY,
    // With system fonts it fetches no outlines, which nothing here would draw.
    evaluatorOptions: { ...ASSETS, ignoreErrors: true, useSystemFonts: true, maxImageSize: -1 },
  });
  await file.initDocument(false);
  return file;
}

async function readPage(page: Page, probes: Map<number, Area[]>): Promise<PageReading> {
  const tallies = [...probes].map(([probe, areas]) => ({
    probe,
    areas,
    counts: areas.map(() => 0),
  }));
  const count: OnGlyph = ([a, b, c, d, e, f], advance, isVertical) => {
    const [across, up] = isVertical ? [0, advance / 2] : [advance / 2, MIDDLE];
    const [x, y] = [a * across + c * up + e, b * across + d * up + f];
    for (const { areas, counts } of tallies) {
      areas.forEach(([left, bottom, right, top], i) => {
        if (x >= left && x <= right && y >= bottom && y <= top) counts[i] = (counts[i] ?? 0) + 1;
      });
    }
  };
  const own = { stream: await page.getContentStream(), resources: page.resources };
  const texts = [];
  for (const content of [own, ...appearancesOn(page)]) {
    texts.push(await textOf(page, content, tallies.length > 0 ? count : undefined));
  }
  return {
    text: texts.filter(Boolean).join('\n'),
    glyphs: new Map(tallies.map(({ probe, counts }) => [probe, counts])),
  };
}

async function textOf(page: Page, content: Content, onGlyph?: OnGlyph): Promise<string> {
  const evaluator = page._createPartialEvaluator(NOBODY);
  const loadFont = evaluator.loadFont.bind(evaluator);
  const losses: string[] = [];
  evaluator.onGlyph = onGlyph;
  evaluator.onGiveUp = () => losses.push('content');
  // In a font that it cannot load, pdf.js sees no text, and does not say so.
  evaluator.loadFont = async (...args) => {
    const loaded = await loadFont(...args);
    if ('error' in loaded.font) losses.push('font');
    return loaded;
  };
  const pieces: string[] = [];
  const enqueue = ({ items }: { items: TextItem[] }) => {
    for (const { str, hasEOL } of items) pieces.push(hasEOL ? `${str}\n` : str);
  };
  await evaluator.getTextContent({
    ...content,
    task: new WorkerTask('text'),
    viewBox: [-Infinity, -Infinity, Infinity, Infinity],
    disableNormalization: true,
    sink: { desiredSize: Infinity, enqueue },
  });
  if (losses.length > 0) throw new Error(`Unread: ${losses.join()}`);
  return pieces.join('');
}

/** In every state, shown or not. */
function* appearancesOn(page: Page): Generator<Content> {
  for (const reference of page.annotations) {
    const annotation = page.xref.fetchIfRef(reference);
    if (!(annotation instanceof Dict)) continue;
    const rect = lookupNormalRect(annotation.getArray('Rect'), [0, 0, 0, 0]);
    const entries = valuesOf(annotation.get('AP'));
    for (const stream of [...entries, ...entries.flatMap(valuesOf)]) {
      if (!(stream instanceof BaseStream)) continue;
      const bbox = lookupNormalRect(stream.dict.getArray('BBox'), [0, 0, 1, 1]);
      const matrix = lookupMatrix(stream.dict.getArray('Matrix'), [1, 0, 0, 1, 0, 0]);
      const stateManager = new StateManager(new TextState());
      stateManager.transform(getTransformMatrix(rect, bbox, matrix));
      stateManager.transform(matrix);
      const resources = stream.dict.get('Resources');
      yield {
        stream,
        stateManager,
        resources: resources instanceof Dict ? resources : page.resources,
      };
    }
  }
}

function valuesOf(object: unknown): unknown[] {
  return object instanceof Dict ? [...object.getKeys()].map((key) => object.get(key)) : [];
}
