/** Writes src/generated.ts from the committed OpenAPI document. */
import { readFileSync, writeFileSync } from 'node:fs';
import { compile, type JSONSchema } from 'json-schema-to-typescript';

const TOOL_ROUTE = '/v1/tools/';

const text = readFileSync(new URL('../../../docs/openapi.json', import.meta.url), 'utf8');
const { paths, components } = JSON.parse(
  text.replaceAll('#/components/schemas/', '#/definitions/'),
) as {
  paths: Record<string, { post: { operationId: string } }>;
  components: { schemas: Record<string, JSONSchema> };
};

const tools = Object.entries(paths)
  .filter(([path]) => path.startsWith(TOOL_ROUTE))
  .map(([path, { post }]) => ({
    slug: path.slice(TOOL_ROUTE.length),
    name: post.operationId.replace(/^run/, ''),
  }));

const types = await compile(
  {
    type: 'object',
    definitions: components.schemas,
    properties: Object.fromEntries(
      tools.map(({ slug, name }) => [slug, { $ref: `#/definitions/${name}Options` }]),
    ),
    required: tools.map(({ slug }) => slug),
  },
  'ToolOptions',
  {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
    format: false,
    bannerComment: '// Generated from docs/openapi.json.',
  },
);

const slugs = Object.fromEntries(
  tools.map(({ slug, name }) => [name.replace(/^./, (first) => first.toLowerCase()), slug]),
);
writeFileSync(
  new URL('../src/generated.ts', import.meta.url),
  `${types}\nexport const TOOL_SLUGS = ${JSON.stringify(slugs, null, 2)} as const;\n`,
);
