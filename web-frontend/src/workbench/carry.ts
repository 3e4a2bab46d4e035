import type { ToolSlug } from '../catalogue/catalogue';
import type { Output } from '../engine/runTool';

const carried = new WeakSet<Output>();
let waiting: { to: ToolSlug; files: readonly File[] } | undefined;

/** The files of a result: itself, or the parts of a zip. */
export function filesOf({ file, parts }: Output): File[] {
  return parts.length > 0 ? parts.map((part) => part.file) : [file];
}

/** Leaves a result for another tool's page. It is not copied, and stays until the tab closes. */
export function carry(output: Output, to: ToolSlug): void {
  carried.add(output);
  waiting = { to, files: filesOf(output) };
}

export function isCarried(output: Output): boolean {
  return carried.has(output);
}

export function takeCarried(tool: ToolSlug): readonly File[] {
  const files = waiting?.to === tool ? waiting.files : [];
  waiting = undefined;
  return files;
}
