/** Fills target/generated (`#generated/*`) with the engine, its catalogue and its option types. */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { compile, type JSONSchema } from 'json-schema-to-typescript';

const engine = '../engine-wasm/target/dist';
const generated = 'target/generated';

if (!existsSync(`${engine}/catalogue.json`)) {
  console.error('Build the engine first: ./mvnw -Dquick -DskipTests -pl engine-wasm -am package');
  process.exit(1);
}
cpSync(engine, generated, { recursive: true, dereference: true });

const { data: tools } = JSON.parse(readFileSync(`${engine}/catalogue.json`, 'utf8')) as {
  data: { slug: string; options: JSONSchema }[];
};

// The schemas become types only, so they add nothing to the home page's download.
const withoutSchemas = JSON.stringify(
  tools.map((tool) => ({ ...tool, options: undefined })),
  null,
  2,
);
writeFileSync(`${generated}/tools.ts`, `export const tools = ${withoutSchemas} as const;\n`);

const definitions: Record<string, JSONSchema> = {};

function named(name: string, schema: JSONSchema): JSONSchema {
  definitions[name] = schema;
  return { $ref: `#/definitions/${name}` };
}

/** Several tools take the same edits, which become one `Edit` of `HighlightEdit` and the like. */
function withSharedEdits(options: JSONSchema): JSONSchema {
  const edits = options.properties?.edits;
  if (!edits) return options;
  const oneOf = (edits.items as JSONSchema).oneOf?.map((kind) => {
    const [type] = kind.properties?.type?.enum as [string];
    const name = type.replace(/(?:^|-)(.)/g, (_, initial: string) => initial.toUpperCase());
    return named(`${name}Edit`, kind);
  });
  const items = named('Edit', { oneOf });
  return { ...options, properties: { ...options.properties, edits: { ...edits, items } } };
}

const optionsBySlug: JSONSchema = {
  type: 'object',
  definitions,
  properties: Object.fromEntries(tools.map((tool) => [tool.slug, withSharedEdits(tool.options)])),
  required: tools.map((tool) => tool.slug),
};
writeFileSync(
  `${generated}/options.ts`,
  await compile(optionsBySlug, 'ToolOptions', {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    bannerComment: '',
  }),
);
