import type { ToolSlug } from '../catalogue/catalogue';
import type { Output } from '../engine/runTool';
import type { Input } from '../inputs/input';
import type { Step } from '../pipeline/step';

/** What one tool's page leaves for the next. It is held in memory, never in the address. */
interface Parcel {
  files: readonly File[];
  password?: string;
  settings?: object;
}

const carried = new WeakSet<Output>();
let waiting: (Parcel & { to: ToolSlug }) | undefined;

/** The files of a result: itself, or the parts of a zip. */
export function filesOf({ file, parts }: Output): File[] {
  return parts.length > 0 ? parts.map((part) => part.file) : [file];
}

/** Leaves a result for another tool's page. It is not copied, and stays until the tab closes. */
export function carry(output: Output, to: ToolSlug): void {
  carried.add(output);
  waiting = { to, files: filesOf(output) };
}

/** Leaves an open file for another tool's page, with some of that page's settings. */
export function handOver({ file, password }: Input, to: ToolSlug, settings?: object): void {
  waiting = { to, files: [file], password, settings };
}

/** Leaves files that no tool has opened yet. */
export function offer(files: readonly File[], to: ToolSlug): void {
  waiting = { to, files };
}

export function isCarried(output: Output): boolean {
  return carried.has(output);
}

export function takeCarried(tool: ToolSlug): Parcel {
  const parcel = waiting?.to === tool ? waiting : { files: [] };
  waiting = undefined;
  return parcel;
}

export const BATCH_ROUTE = '/batch';

/** Files, and a pipeline or a tool. A tool that has no `asStep` brings `options`, if they are whole. */
type BatchParcel = { inputs: readonly Pick<Input, 'file' | 'password'>[] } & (
  { slug: ToolSlug; settings: object; options?: object } | { steps: readonly Step[] }
);

let forBatch: BatchParcel | undefined;

export function handToBatch(parcel: BatchParcel): void {
  forBatch = parcel;
}

export function takeForBatch(): BatchParcel | undefined {
  const parcel = forBatch;
  forBatch = undefined;
  return parcel;
}
