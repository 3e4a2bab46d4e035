import type { Failure } from '../engine/errors';
import type { Input } from '../inputs/input';
import { mayUpload, needsOf, NOTHING, type Call, type Needs } from '../server/needs';
import { passwordsOf } from './request';
import type { Bench } from './store';

type Setup = Pick<Bench, 'tool' | 'view' | 'settings' | 'inputs'>;

export const filesGiven = ({ view, settings, inputs }: Setup): Input[] => [
  ...(view.leadingFiles?.(settings) ?? []),
  ...inputs,
];

/** What Run asks for, of the engine here or of the server. */
export function callOf(bench: Setup): Call {
  const { tool, view, settings, inputs } = bench;
  const given = filesGiven(bench);
  const own = { tool: tool.slug, options: view.options(settings, inputs) };
  const first = view.firstStep?.(settings, inputs);
  const call = first ? { tool: 'pipeline', options: { steps: [first, own] } } : own;
  const options = { ...call.options, ...passwordsOf(given) };
  return { tool: call.tool, options, files: given.map(({ file }) => file) };
}

export const needsOfBench = (bench: Setup): Needs =>
  mayUpload(bench.tool.slug) ? needsOf(callOf(bench)) : NOTHING;

/** A page that puts a step before its tool's has the fields of both, under their own names. */
export function blamingFields(failure: Failure, { view }: Setup): Failure {
  if (!view.firstStep || !('refusal' in failure)) return failure;
  const param = failure.refusal.param?.replace(/^steps\[\d]\.options\./, '') ?? null;
  return { refusal: { ...failure.refusal, param } };
}
