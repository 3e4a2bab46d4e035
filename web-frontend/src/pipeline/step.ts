import { takesExtras } from '../catalogue/accepts';
import { catalogue, type Tool } from '../catalogue/catalogue';
import { newInput, type Input } from '../inputs/input';
import { locationFor, needsOf, type Needs } from '../server/needs';
import { toolEntries } from '../tools/entries';
import type { Numbering } from '../tools/stamps/batesRanges';
import type { AnyToolView, Lack } from '../tools/toolView';
import { lastNumberOf, recallLastNumbers, useLastNumbers } from './lastNumbers';
import { sameJson, schemaOf, withoutDefaults, type Options } from './schema';
import { schemaView } from './schemaView';

/** A tool with its settings, and no file yet: one step of a pipeline, or all that a batch does. */
export interface Step {
  id: number;
  tool: Tool;
  view: AnyToolView;
  settings: object;
  /** Files that go with every file, such as a watermark's picture. */
  extras: readonly Input[];
  /** How many of those its JSON asked for. The files themselves are never saved. */
  extrasWanted?: number;
  /** The pipeline's `allowNoMatches`, where its JSON had one. */
  passesOn?: boolean;
  /** Secret options that its preset was saved without. */
  withheld: readonly string[];
  /** A first Bates number that was typed holds until the next run: this many had gone before. */
  startTypedAfter?: number;
}

/** A step as the `pipeline` tool takes it. */
export interface StepJson {
  tool: string;
  options: Options;
  extraFiles?: number[];
}

/** The options of the `pipeline` tool. */
export interface PipelineJson {
  steps: StepJson[];
  allowNoMatches?: boolean;
}

export const stepTools = catalogue.filter(({ slug }) => slug !== 'pipeline');

/** Whether each file needs a second one beside it, or may have one. */
export const takesSecondFile = (tool: Tool) => takesExtras(tool) || tool.minFiles > 1;

export const isBates = ({ tool }: Step) => tool.slug === 'bates';

/** Whether a step can make one result of several files. */
export const joins = (step: Step) =>
  step.tool.maxFiles > 1 && !takesSecondFile(step.tool) && !isBates(step);

export const needsOfSteps = (steps: readonly Step[], files: readonly File[] = []): Needs =>
  needsOf({ tool: 'pipeline', options: { steps: steps.map(jsonOf) }, files });

/** Whatever the files are. */
export const uploads = (step: Step) => locationFor(needsOfSteps([step])) === 'server';

const ANY_FILE = newInput(new File([], ''), '');

/** What a view takes for its inputs: a file of which nothing is known, then the extras. */
export const inputsOf = ({ extras, extrasWanted }: Pick<Step, 'extras' | 'extrasWanted'>) =>
  extras.length === 0 && extrasWanted ? [ANY_FILE, ANY_FILE] : [ANY_FILE, ...extras];

let lastId = 0;

/**
 * With the tool's own settings where it has any that need no page, and where those can say all that
 * `options` do. Otherwise with a form made from its schema, so that nothing imported is lost.
 */
export async function newStep(tool: Tool, options?: Options, extrasWanted = 0): Promise<Step> {
  const schema = schemaOf(tool.slug);
  const step = { id: ++lastId, tool, extras: [], extrasWanted, withheld: [] };
  if (tool.slug === 'bates') await recallLastNumbers();
  const whole = (await toolEntries[tool.slug].view?.())?.default;
  if (whole?.asStep) {
    const view = { ...whole, ...whole.asStep };
    const settings = options ? settingsFor({ ...step, view }, options) : view.initial;
    if (settings) return { ...step, view, settings };
  }
  return { ...step, view: schemaView(schema), settings: options ?? {} };
}

function settingsFor(step: Omit<Step, 'settings'>, options: Options): object | undefined {
  const { tool, view } = step;
  const schema = schemaOf(tool.slug);
  const wanted = withoutDefaults(options, schema);
  try {
    const settings = { ...view.initial, ...(view.asStep?.settingsOf?.(options) ?? options) };
    const isTyped = Object.entries(view.initial).every(
      ([name, value]) => typeof value === typeof (settings as Options)[name],
    );
    const said = withoutDefaults(view.options(settings, inputsOf(step)), schema);
    return isTyped && sameJson(said, wanted) ? settings : undefined;
  } catch {
    // Imported options can be of any shape.
    return undefined;
  }
}

export function numberingOf(step: Step): Numbering {
  const { prefix = '', suffix = '', start = 1, digits = 6 } = step.settings as Partial<Numbering>;
  const isTyped = step.startTypedAfter === useLastNumbers.getState().runs;
  const last = isTyped ? undefined : lastNumberOf(prefix);
  return { prefix, suffix, digits, start: last === undefined ? start : last + 1 };
}

/** As they are shown and run. Bates numbers go on from the last run with their prefix. */
export function settingsOf(step: Step): object {
  return isBates(step) ? { ...step.settings, start: numberingOf(step).start } : step.settings;
}

export function changed(step: Step, change: object): Step {
  const typed = 'start' in change && { startTypedAfter: useLastNumbers.getState().runs };
  return { ...step, ...typed, settings: { ...step.settings, ...change } };
}

export function jsonOf(step: Step): StepJson {
  const options = step.view.options(settingsOf(step), inputsOf(step));
  return { tool: step.tool.slug, options: withoutDefaults(options, schemaOf(step.tool.slug)) };
}

/** They lead a call's files, so that the same JSON serves for any number of others. */
export const extrasOf = (steps: readonly Step[]) => steps.flatMap(({ extras }) => extras);

export function pipelineOf(steps: readonly Step[]): PipelineJson {
  let files = 0;
  const numbered = steps.map((step) => {
    const length = step.extras.length || (step.extrasWanted ?? 0);
    return {
      ...jsonOf(step),
      ...(length > 0 && { extraFiles: Array.from({ length }, () => ++files) }),
    };
  });
  const allowNoMatches = steps.find(({ passesOn }) => passesOn !== undefined)?.passesOn;
  return { steps: numbered, ...(allowNoMatches !== undefined && { allowNoMatches }) };
}

/** The withheld options that have not been typed again. */
export function stillWithheld(step: Step): string[] {
  if (step.withheld.length === 0) return [];
  const { options } = jsonOf(step);
  return step.withheld.filter((name) => options[name] === undefined);
}

export function lackOfStep(step: Step): Lack | undefined {
  if (stillWithheld(step).length > 0) return 'withheld';
  if (step.extras.length === 0 && (step.extrasWanted || step.tool.minFiles > 1))
    return 'secondFile';
  return step.view.missing?.(step.settings, inputsOf(step));
}

/** Why these steps cannot be run, if they cannot. */
export function lackOf(steps: readonly Step[]): Lack | undefined {
  if (steps.length === 0) return 'steps';
  return steps.map(lackOfStep).find(Boolean);
}

/** The option of step `index` that a refusal's `param` blames. */
export function faultIn(param: string | null, index: number): string | null {
  const prefix = `steps[${index}].options.`;
  return param?.startsWith(prefix) ? param.slice(prefix.length) : null;
}
