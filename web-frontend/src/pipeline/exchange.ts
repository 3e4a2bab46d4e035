/** A pipeline as text: the `options` of `POST /v1/tools/pipeline`. */
import { t } from '../batch/strings';
import { isObject, schemaOf, type Options } from './schema';
import {
  extrasOf,
  newStep,
  pipelineOf,
  stepTools,
  takesSecondFile,
  type Step,
  type StepJson,
} from './step';

export const FILE_NAME = 'pipeline.json';

/** The engine's limits. */
export const MOST_STEPS = 20;
const MOST_BYTES = 20_000_000;

const SECRETS = ['password', 'passwords', 'userPassword', 'ownerPassword', 'terms', 'patterns'];

export const secretsIn = ({ options }: StepJson) => SECRETS.filter((name) => name in options);

export const exported = (steps: readonly Step[]) =>
  `${JSON.stringify(pipelineOf(steps), null, 2)}\n`;

/** For a POSIX shell. curl would read `;` and `,` in a name, unless it is in double quotes. */
const asFormFile = (name: string) =>
  `'file=@"${name.replace(/["\\]/g, '\\$&').replaceAll("'", "'\\''")}"'`;

export const curlLine = (origin: string, steps: readonly Step[]) =>
  [
    `curl ${origin}/v1/tools/pipeline`,
    '-H "Authorization: Bearer $PDFWORKS_KEY"',
    ...extrasOf(steps).map(({ file }) => `-F ${asFormFile(file.name)}`),
    '-F file=@document.pdf',
    `-F 'options=<${FILE_NAME}'`,
    '-OJ',
  ].join(' \\\n  ');

/** Its message is for the user. */
export class ImportError extends Error {}

export async function imported(file: Blob): Promise<Step[]> {
  if (file.size > MOST_BYTES) throw new ImportError(t('import.tooLarge', { limit: MOST_BYTES }));
  let json: unknown;
  try {
    json = JSON.parse(await textOf(file));
  } catch {
    throw new ImportError(t('import.notJson'));
  }
  return stepsOf(json);
}

/** Windows PowerShell's `>` writes UTF-16. The decoder drops a byte order mark. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

export async function stepsOf(json: unknown): Promise<Step[]> {
  const { steps, allowNoMatches, ...rest }: Options = isObject(json) ? json : { steps: json };
  if (!Array.isArray(steps) || steps.length === 0) throw new ImportError(t('import.noSteps'));
  const [stranger] = Object.keys(rest);
  if (stranger) throw new ImportError(t('import.stranger', { name: stranger.slice(0, 60) }));
  if (steps.length > MOST_STEPS) throw new ImportError(t('import.tooMany', { limit: MOST_STEPS }));
  const checked = steps.map((step, index) => check(step, index + 1));
  const passesOn = typeof allowNoMatches === 'boolean' ? allowNoMatches : undefined;
  return Promise.all(
    checked.map(async ({ tool, options, extras }) => ({
      ...(await newStep(tool, options, extras)),
      passesOn,
    })),
  );
}

/** Names only. Whether a value will do is for the engine to say, in the same words as the API. */
function check(step: unknown, number: number) {
  const {
    tool: slug,
    options = {},
    extraFiles = [],
    ...rest
  }: Options = isObject(step) ? step : {};
  const isPlain = Object.keys(rest).length === 0;
  if (typeof slug !== 'string' || !isObject(options) || !Array.isArray(extraFiles) || !isPlain) {
    throw new ImportError(t('import.badStep', { number }));
  }
  const tool = stepTools.find((each) => each.slug === slug);
  if (!tool) throw new ImportError(t('import.unknownTool', { number, name: slug.slice(0, 60) }));
  const known = Object.keys(schemaOf(slug).properties ?? {});
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const names = { name: unknown.slice(0, 60), known: known.join(', ') };
    throw new ImportError(t('import.unknownOption', { number, ...names }));
  }
  if (extraFiles.length > 0 && !takesSecondFile(tool))
    throw new ImportError(t('import.noExtras', { number }));
  return { tool, options, extras: extraFiles.length };
}
