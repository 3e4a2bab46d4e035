import type { Tool } from '../catalogue/catalogue';

// People search in sentences, and these words say nothing about which tool they mean.
const FILLER = new Set([
  'a',
  'an',
  'and',
  'file',
  'files',
  'from',
  'make',
  'my',
  'pdf',
  'pdfs',
  'the',
]);

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The tools that every word of `query` begins a word of: matches by name, then by synonym. A whole
 * phrase goes before both, since only its order tells "PDF to JPG" from "JPG to PDF".
 */
export function searchTools<T extends Pick<Tool, 'name' | 'summary'>>(
  tools: readonly T[],
  query: string,
  synonymsOf: (tool: T) => string,
): T[] {
  const wanted = wordsOf(query).filter((word) => !FILLER.has(word));
  const matching = (textOf: (tool: T) => string) =>
    tools.filter((tool) => {
      const words = wordsOf(textOf(tool));
      return wanted.every((start) => words.some((word) => word.startsWith(start)));
    });
  const phrase = ` ${wordsOf(query).join(' ')}`;
  const hasPhrase = (tool: T) =>
    ` ${wordsOf(`${tool.name} ${synonymsOf(tool)}`).join(' ')}`.includes(phrase);
  return [
    ...new Set([
      ...(wanted.length > 1 ? tools.filter(hasPhrase) : []),
      ...matching((tool) => tool.name),
      ...matching((tool) => `${tool.name} ${synonymsOf(tool)}`),
      ...matching((tool) => `${tool.name} ${synonymsOf(tool)} ${tool.summary}`),
    ]),
  ];
}
