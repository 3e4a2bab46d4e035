import { tools } from '#generated/tools.ts';
import { inLocale } from '../i18n/locale';

export type { ToolOptions } from '#generated/options.ts';
export type ToolSlug = (typeof tools)[number]['slug'];
export type Category = (typeof tools)[number]['category'];

/** A tool as the engine declares it. `GET /v1/tools` lists the same. */
export interface Tool {
  slug: ToolSlug;
  name: string;
  summary: string;
  category: Category;
  route: string;
  location: 'device' | 'server';
  accepts: readonly string[];
  /** What may follow the first file in another role. */
  acceptsExtra: readonly string[];
  minFiles: number;
  maxFiles: number;
}

export const catalogue: readonly Tool[] = tools.map((tool) => ({
  ...tool,
  name: inLocale(tool.name),
  summary: inLocale(tool.summary),
}));

export const toolName = (slug: string) =>
  catalogue.find((tool) => tool.slug === slug)?.name ?? slug;
