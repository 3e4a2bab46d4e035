const DRAWN_BY_BROWSER = /^(\xff\xd8\xff|\x89PNG|RIFF[^]{4}WEBP)/;
// TIFF in either byte order and either size, GIF, BMP, and the ISO family that HEIC belongs to.
const OTHERS = /^(II[*+]\0|MM\0[*+]|GIF8|BM|[^]{4}ftyp)/;

/** Who can make sense of a picture, judged by its first bytes; null if it is none. */
export async function pictureKind(file: Blob): Promise<'browser' | 'engine' | null> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 12).arrayBuffer()));
  if (DRAWN_BY_BROWSER.test(head)) return 'browser';
  return OTHERS.test(head) ? 'engine' : null;
}
