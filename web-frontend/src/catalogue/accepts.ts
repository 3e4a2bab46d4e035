import type { Tool } from './catalogue';

export const PDF = 'application/pdf';
export const ANY_TYPE = '*/*';

type Intake = Pick<Tool, 'accepts' | 'acceptsExtra' | 'maxFiles'>;

/** Whether the files after the first have another role, as a watermark's picture has. */
export const takesExtras = (tool: Intake) => tool.acceptsExtra.length > 0;

export const typesAt = (tool: Intake, index: number) =>
  index > 0 && takesExtras(tool) ? tool.acceptsExtra : tool.accepts;

/** What a system may not know by its media type. */
const EXTENSIONS: Partial<Record<string, string>> = {
  'text/markdown': '.md,.markdown',
  'text/csv': '.csv',
  'text/tab-separated-values': '.tsv',
  'application/rtf': '.rtf',
  'application/zip': '.zip',
  'application/msword': '.doc,.docx,.docm,.odt',
  'application/vnd.ms-excel': '.xls,.xlsx,.xlsm,.ods',
  'application/vnd.ms-powerpoint': '.ppt,.pptx,.pptm,.odp',
};

/** For a file input's `accept`. */
export const acceptOf = (types: readonly string[]) =>
  [...types, ...types.flatMap((type) => EXTENSIONS[type] ?? [])].join(',');

/** Whether the tool would work on each of these files, and not use one on another. */
export function worksOn(tool: Intake, files: readonly { type: string }[]): boolean {
  const room = takesExtras(tool) ? 1 : tool.maxFiles;
  return files.length <= room && files.every(({ type }) => tool.accepts.includes(type));
}
