/** Of 255 bytes, leaving room for a count. */
const LONGEST_STEM_BYTES = 220;

// eslint-disable-next-line no-control-regex -- no file system wants them
const FORBIDDEN = /[\0-\x1f\x7f<>:"/\\|?*\u202a-\u202e\u2066-\u2069]/g;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

export function splitName(name: string): [stem: string, extension: string] {
  const [, stem = name, extension = ''] = /^(.+)(\.[^.]{1,10})$/s.exec(name) ?? [];
  return [stem, extension];
}

/** One name that unpacks as itself on Windows, macOS and Linux, and cannot lead out of its folder. */
function safe(name: string): string {
  const [stem, extension] = splitName(name.normalize('NFC').replace(FORBIDDEN, '_'));
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(LONGEST_STEM_BYTES));
  const plain = (stem.slice(0, read) + extension).replace(/[. ]+$/, '');
  return plain === '' || DEVICE.test(plain) ? `_${plain}` : plain;
}

/** Gives each file of a zip a safe path of its own, also where case is ignored. */
export class ZipNames {
  readonly #taken = new Set<string>();
  readonly #folders = new Map<string, string>([['', '']]);

  /** `folder` has `/` between its names. */
  file(folder: string, name: string): string {
    return this.#unique(this.#folder(folder), splitName(safe(name)));
  }

  /** A new folder in `folder`, and a way to name files in it. */
  newFolder(folder: string, name: string): (name: string) => string {
    const path = `${this.#unique(this.#folder(folder), [safe(name), ''])}/`;
    return (name) => this.#unique(path, splitName(safe(name)));
  }

  #folder(folder: string): string {
    const known = this.#folders.get(folder);
    if (known !== undefined) return known;
    const cut = folder.lastIndexOf('/');
    const parent = this.#folder(folder.slice(0, Math.max(cut, 0)));
    const path = `${this.#unique(parent, [safe(folder.slice(cut + 1)), ''])}/`;
    this.#folders.set(folder, path);
    return path;
  }

  #unique(parent: string, [stem, extension]: [string, string]): string {
    for (let count = 1; ; count++) {
      const path = `${parent}${stem}${count > 1 ? ` (${count})` : ''}${extension}`;
      if (this.#taken.has(path.toLowerCase())) continue;
      this.#taken.add(path.toLowerCase());
      return path;
    }
  }
}
