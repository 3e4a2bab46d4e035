/** Decides where a call runs. The indicator and the run both ask here, so they cannot disagree. */
import { catalogue, type Tool } from '../catalogue/catalogue';
import type { ToolRequest } from '../engine/supply';
import { readerOf } from '../inputs/documents';

export type Call = Pick<ToolRequest, 'tool' | 'options' | 'files'>;

/** What a call wants of a server, by the API's names. With nothing, it stays on the device. */
export interface Needs {
  tools: readonly string[];
  facilities: readonly string[];
}

export const NOTHING: Needs = { tools: [], facilities: [] };

/** The device tools that some files and options send to the server. */
const READERS = ['to-markdown', 'segment'];

const isServerTool = (wanted: string) =>
  catalogue.some(({ slug, location }) => slug === wanted && location === 'server');

export const mayUpload = (slug: string) =>
  slug === 'pipeline' || READERS.includes(slug) || isServerTool(slug);

interface Options {
  steps?: Omit<Call, 'files'>[];
  ocr?: boolean;
  processImages?: boolean;
  tags?: readonly string[];
  tagger?: string;
}

export function needsOf({ tool, options, files }: Call): Needs {
  const { steps = [], ocr, processImages, tags, tagger } = options as Options;
  if (tool === 'pipeline') {
    // Later steps get what a tool has made.
    const each = steps.map((step, index) => needsOf({ ...step, files: index === 0 ? files : [] }));
    return {
      tools: each.flatMap(({ tools }) => tools),
      facilities: each.flatMap(({ facilities }) => facilities),
    };
  }
  if (!READERS.includes(tool)) return isServerTool(tool) ? { ...NOTHING, tools: [tool] } : NOTHING;
  const facilities = new Set<string>(files.flatMap((file) => readerOf(file) ?? []));
  if (ocr || processImages) facilities.add('ocr');
  if (tags?.length && tagger !== 'keywords') facilities.add('tagger');
  return { ...NOTHING, facilities: [...facilities] };
}

export const locationFor = ({ tools, facilities }: Needs): Tool['location'] =>
  tools.length + facilities.length > 0 ? 'server' : 'device';
