import { LOCALE } from '../i18n/locale';

/** A file of a batch, and where it lay in the folder that it came with. */
export interface Source {
  file: File;
  /** Such as `Exhibits/2029`. Empty for a file that came by itself. */
  folder: string;
  password: string;
}

export const MOST_FILES = 10_000;

export const pathOf = ({ folder, file }: Source) => (folder ? `${folder}/${file.name}` : file.name);

/** What was chosen or dropped, and the names of what could not be read. */
export interface Picked {
  sources: Source[];
  unreadable: string[];
}

export function chosen(files: Iterable<File>): Picked {
  const sources = [...files].map((file) => ({
    file,
    folder: file.webkitRelativePath.split('/').slice(0, -1).join('/'),
    password: '',
  }));
  return { sources, unreadable: [] };
}

/** To be called during the drop event, after which its items are gone. */
export async function dropped({ items, files }: DataTransfer): Promise<Picked> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return chosen(files);
  const picked: Picked = { sources: [], unreadable: [] };
  const waiting = entries.map((entry) => ({ entry, folder: '' }));
  for (const { entry, folder } of waiting) {
    // Enough to be refused for: a whole disk may have been dropped.
    if (picked.sources.length > 2 * MOST_FILES) break;
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    try {
      if (entry.isFile) {
        const file = await new Promise<File>((...ends) =>
          (entry as FileSystemFileEntry).file(...ends),
        );
        picked.sources.push({ file, folder, password: '' });
      } else {
        const children = await childrenOf(entry as FileSystemDirectoryEntry);
        for (const child of children) waiting.push({ entry: child, folder: path });
      }
    } catch {
      picked.unreadable.push(path);
    }
  }
  return picked;
}

/** Chromium gives a hundred at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (more.length === 0) return children;
    children.push(...more);
  }
}

const JUNK_FILE = /^(\.ds_store|\._.*|thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*|icon\r)$/i;
const HIDDEN = /\/(\.|__MACOSX\/)/;

/** What a system or an editor leaves in a folder, and what is hidden below the one that was chosen. */
export const isJunk = (source: Source) =>
  JUNK_FILE.test(source.file.name) || HIDDEN.test(pathOf(source));

const collator = new Intl.Collator(LOCALE, { numeric: true });
const stemOf = (name: string) => name.replace(/\.[^.]*$/, '');

/** "2" before "10", "5" before "5 annex", and a folder's own files before its folders. */
export function inNaturalOrder(sources: readonly Source[]): Source[] {
  const byFolder = (a: string[], b: string[]) =>
    a.reduce((order, name, at) => order || collator.compare(name, b[at] ?? ''), 0) ||
    a.length - b.length;
  return sources.toSorted(
    (a, b) =>
      (a.folder === b.folder ? 0 : byFolder(a.folder.split('/'), b.folder.split('/'))) ||
      collator.compare(stemOf(a.file.name), stemOf(b.file.name)) ||
      collator.compare(a.file.name, b.file.name),
  );
}
