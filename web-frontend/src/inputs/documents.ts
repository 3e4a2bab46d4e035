/** Files that are neither PDFs nor pictures: Office files, web pages and text. */
import { PDF } from '../catalogue/accepts';

const ZIP = 'application/zip';
const LEGACY_OFFICE = 'application/x-ole-storage';
const HEAD_BYTES = 1024;

export const takesDocuments = (types: readonly string[]) =>
  types.some((type) => type === 'text/html' || type.startsWith('application/vnd.'));

function typeByContent(head: string): string | undefined {
  if (head.startsWith('PK\x03\x04')) return ZIP;
  if (head.startsWith('\xd0\xcf\x11\xe0')) return LEGACY_OFFICE;
  return head.trimStart().startsWith('%PDF-') ? PDF : undefined;
}

/** A browser takes a file's type from its name. This gives it the type that its content shows. */
export async function typedByContent(file: File): Promise<File> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const type = typeByContent(String.fromCharCode(...head)) ?? file.type;
  return type === file.type ? file : new File([file], file.name, { type });
}

/** The server's facility that must read this file, where the engine cannot. */
export function readerOf({ name, type }: File): 'officeReader' | 'webReader' | undefined {
  if (type === PDF) return undefined;
  if ([ZIP, LEGACY_OFFICE].includes(type) || /\.(doc|ppt|xls)[xm]$/i.test(name)) {
    return 'officeReader';
  }
  return type === 'text/html' || /\.x?html?$/i.test(name) ? 'webReader' : undefined;
}
