import declared from '#generated/catalogue.json';

/** JSON Schema, as far as the engine's catalogue uses it. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

export type Options = Record<string, unknown>;

export function schemaOf(slug: string): Schema {
  const { data } = declared as unknown as { data: { slug: string; options: Schema }[] };
  return data.find((tool) => tool.slug === slug)?.options ?? {};
}

export const isObject = (value: unknown): value is Options =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whatever the order of their members. */
export function sameJson(a: unknown, b: unknown): boolean {
  const sorted = (_: string, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1)))
      : value;
  return JSON.stringify(a, sorted) === JSON.stringify(b, sorted);
}

/** Without what the engine would assume anyway, so that exported JSON is short enough to read. */
export function withoutDefaults(options: object, { properties = {} }: Schema): Options {
  return Object.fromEntries(
    Object.entries(options).filter(
      ([name, value]) => value !== undefined && !sameJson(value, properties[name]?.default),
    ),
  );
}
