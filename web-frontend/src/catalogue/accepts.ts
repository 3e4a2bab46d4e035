import type { Tool } from './catalogue';

export const PDF = 'application/pdf';
export const ANY_TYPE = '*/*';

type Intake = Pick<Tool, 'accepts' | 'acceptsExtra' | 'maxFiles'>;

/** Whether the files after the first have another role, as a watermark's picture has. */
export const takesExtras = (tool: Intake) => tool.acceptsExtra.length > 0;

export const typesAt = (tool: Intake, index: number) =>
  index > 0 && takesExtras(tool) ? tool.acceptsExtra : tool.accepts;

/** Whether the tool would work on each of these files, and not use one on another. */
export function worksOn(tool: Intake, files: readonly { type: string }[]): boolean {
  const room = takesExtras(tool) ? 1 : tool.maxFiles;
  return files.length <= room && files.every(({ type }) => tool.accepts.includes(type));
}
