import { ANY_TYPE, PDF } from '../catalogue/accepts';
import type { Failure } from '../engine/errors';
import { runTool } from '../engine/runTool';
import { failureOf, jsonOf, runAside } from '../live/runAside';
import { Preview } from '../preview/preview';
import { takesDocuments, typedByContent } from './documents';
import { pictureKind } from './pictureKind';
import { looksScanned } from './scan';

/** What is known of a file that the user added. None of it stops a run: the engine decides. */
export interface Input {
  id: number;
  file: File;
  password: string;
  state: 'opening' | 'open' | 'locked' | 'wrongPassword' | 'refused';
  /** A `document` is an Office file, a web page or text; `other` is an attachment or the like. */
  kind: 'pdf' | 'picture' | 'document' | 'other';
  isScan?: boolean;
  pageCount: number | null;
  /** Null until it is open, and for a file that pdf.js cannot show. */
  preview: Preview | null;
  failure: Failure | null;
}

let lastId = 0;

export function newInput(file: File, password: string): Input {
  return {
    id: ++lastId,
    file,
    password,
    state: 'opening',
    kind: 'pdf',
    pageCount: null,
    preview: null,
    failure: null,
  };
}

/** The state that a failure puts its file in, where a password would mend it. */
export function lockOf(failure: Failure): Input['state'] | undefined {
  const code = 'refusal' in failure ? failure.refusal.code : undefined;
  if (code === 'password_required') return 'locked';
  return code === 'password_incorrect' ? 'wrongPassword' : undefined;
}

interface Interest {
  types: readonly string[];
  exactCount: boolean;
  scans: boolean;
}

/** Looks into a file that should be of one of `types`. Its preview lasts until `signal` aborts. */
export async function examine(
  input: Input,
  interest: Interest,
  signal: AbortSignal,
): Promise<Partial<Input>> {
  const { types } = interest;
  const takesPictures = types.some((type) => type.startsWith('image/'));
  if (takesDocuments(types) && !(takesPictures && (await pictureKind(input.file)))) {
    const file = await typedByContent(input.file);
    const isPdf = file.type === PDF && types.includes(PDF);
    if (isPdf) return { file, ...(await examinePdf(input, interest, signal)) };
    return { file, state: 'open', kind: 'document' };
  }
  // An attachment may be anything, and only the engine can judge a CSV.
  if (types.includes(ANY_TYPE) || !(takesPictures || types.includes(PDF))) {
    return { state: 'open', kind: 'other' };
  }
  const kind = takesPictures ? await pictureKind(input.file) : null;
  if (!kind && types.includes(PDF)) return examinePdf(input, interest, signal);
  try {
    const preview =
      kind === 'browser' ? Preview.ofPicture(input.file, signal) : await asPdf(input, signal);
    return { state: 'open', kind: 'picture', preview, pageCount: preview?.pageCount ?? 1 };
  } catch (error) {
    return { state: 'refused', kind: 'picture', failure: failureOf(error) };
  }
}

/** The engine makes pages of a TIFF, and says what to do about a picture that it cannot read. */
async function asPdf(picture: Input, signal: AbortSignal): Promise<Preview | null> {
  const { file } = await runAside('images-to-pdf', [picture], {}, signal);
  return Preview.ofResult(file, signal);
}

/**
 * The engine counts the pages where pdf.js cannot, or where `exactCount` is set: the two can read
 * a damaged page tree differently.
 */
async function examinePdf(
  { file, password }: Input,
  { exactCount, scans }: Interest,
  signal: AbortSignal,
): Promise<Partial<Input>> {
  const opened = await Preview.open(file, password, signal);
  if (opened === 'locked' && !password) return { state: 'locked' };
  const preview = opened instanceof Preview ? opened : null;
  if (preview && !exactCount) {
    const isScan = scans && (await looksScanned(preview).catch(() => false));
    return { state: 'open', preview, pageCount: preview.pageCount, isScan };
  }

  const answer = await runTool(
    { tool: 'inspect', files: [file], options: { password }, timestampMillis: 0 },
    signal,
  );
  if (!('output' in answer)) return { state: lockOf(answer) ?? 'refused', failure: answer };
  try {
    const { pageCount } = await jsonOf<{ pageCount: number }>(answer.output);
    return { state: 'open', preview, pageCount };
  } finally {
    answer.output.discard();
  }
}
