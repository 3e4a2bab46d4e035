/** As much of pdf.js's insides as `scripts/import-pdfjs-core.ts` lays open. */
declare module '#generated/pdfjs-core.js' {
  export type Six = [number, number, number, number, number, number];
  type Four = [number, number, number, number];

  export class Dict {
    get(key: string): unknown;
    getArray(key: string): unknown;
    getKeys(): Iterable<string>;
  }

  export class BaseStream {
    dict: Dict;
  }

  export class TextState {
    ctm: ArrayLike<number>;
  }

  export class StateManager {
    constructor(state: TextState);
    transform(matrix: Six): void;
  }

  export class WorkerTask {
    constructor(name: string);
    name: string;
  }

  export interface Content {
    stream: BaseStream;
    resources: Dict;
    stateManager?: StateManager;
  }

  export interface TextItem {
    str: string;
    hasEOL: boolean;
  }

  /** Is told of each glyph but a space. `advance` is in ems, and `transform` leads from those. */
  export type OnGlyph = (transform: Six, advance: number, isVertical: boolean) => void;

  export interface Evaluator {
    onGlyph: OnGlyph | undefined;
    /** Is told when the rest of a stream goes unread. */
    onGiveUp: () => void;
    loadFont: (...args: unknown[]) => Promise<{ font: { error?: string } }>;
    getTextContent(
      job: Content & {
        task: WorkerTask;
        viewBox: Four;
        disableNormalization: boolean;
        sink: { desiredSize: number; enqueue(chunk: { items: TextItem[] }): void };
      },
    ): Promise<void>;
  }

  export interface Page {
    resources: Dict;
    annotations: unknown[];
    xref: { fetchIfRef(object: unknown): unknown };
    getContentStream(): Promise<BaseStream>;
    _createPartialEvaluator(handler: object): Evaluator;
  }

  export class LocalPdfManager {
    constructor(args: {
      source: Uint8Array;
      docId: string;
      handler: object;
      evaluatorOptions: object;
    });
    pdfDocument: { numPages: number };
    initDocument(recoveryMode: boolean): Promise<void>;
    getPage(index: number): Promise<Page>;
  }

  export function getTransformMatrix(rect: Four, bbox: Four, matrix: Six): Six;
  export function lookupMatrix(array: unknown, fallback: Six): Six;
  export function lookupNormalRect(array: unknown, fallback: Four): Four;
  export function setVerbosityLevel(level: number): void;
}
