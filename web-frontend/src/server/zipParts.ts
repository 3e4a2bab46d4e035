import { PDF } from '../catalogue/accepts';
import type { Output } from '../engine/runTool';

const END = { signature: 0x06054b50, length: 22 };
const ENTRY = { signature: 0x02014b50, length: 46 };
const LOCAL_HEADER_LENGTH = 30;
/** In place of a number that only Zip64 can hold. */
const TOO_LARGE = 0xffffffff;

const TYPES: Partial<Record<string, string>> = {
  pdf: PDF,
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
};

const viewOf = async (part: Blob) => new DataView(await part.arrayBuffer());

/**
 * The files in a zip of the engine's, which stores them as they are, so none is read here. Any
 * other zip has no parts, and is offered whole.
 */
export async function partsOf(zip: Blob): Promise<Output['parts']> {
  const end = await viewOf(zip.slice(-END.length));
  if (end.byteLength < END.length || end.getUint32(0, true) !== END.signature) return [];
  const directory = await viewOf(zip.slice(end.getUint32(16, true), -END.length));
  const parts = [];
  for (let at = 0; at < directory.byteLength;) {
    const short = (offset: number) => directory.getUint16(at + offset, true);
    const long = (offset: number) => directory.getUint32(at + offset, true);
    const isStored = long(0) === ENTRY.signature && short(10) === 0;
    const [size, start] = isStored ? [long(24), long(42)] : [TOO_LARGE, TOO_LARGE];
    if (size === TOO_LARGE || start === TOO_LARGE) return [];

    const nameAt = at + ENTRY.length;
    const name = new TextDecoder().decode(directory.buffer.slice(nameAt, nameAt + short(28)));
    const header = await viewOf(zip.slice(start, start + LOCAL_HEADER_LENGTH));
    const from =
      start + header.byteLength + header.getUint16(26, true) + header.getUint16(28, true);
    const type = TYPES[name.split('.').at(-1) ?? ''] ?? '';
    const file = new File([zip.slice(from, from + size)], name, { type });
    parts.push({ file, mediaType: type, pageCount: 0 });
    at = nameAt + short(28) + short(30) + short(32);
  }
  return parts;
}
