/**
 * AES-GCM, a chunk at a time so that a large file is never in the page's memory whole. A chunk is
 * its nonce, its ciphertext and its tag. Its place is authenticated, so none can be moved or dropped.
 */
const CHUNK_BYTES = 4 * 1024 * 1024;
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export function seal(plain: Blob, key: CryptoKey): Promise<Blob> {
  return mapChunks(plain, CHUNK_BYTES, async (chunk, additionalData) => {
    const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
    return [iv, await crypto.subtle.encrypt({ name: 'AES-GCM', iv, additionalData }, key, chunk)];
  });
}

/** Rejects if the key is another, or if any byte has changed. */
export function unseal(sealed: Blob, key: CryptoKey): Promise<Blob> {
  return mapChunks(sealed, NONCE_BYTES + CHUNK_BYTES + TAG_BYTES, async (chunk, additionalData) => {
    const cipher = { name: 'AES-GCM', iv: chunk.subarray(0, NONCE_BYTES), additionalData };
    return [await crypto.subtle.decrypt(cipher, key, chunk.subarray(NONCE_BYTES))];
  });
}

type Bytes = Uint8Array<ArrayBuffer>;

async function mapChunks(
  blob: Blob,
  size: number,
  map: (chunk: Bytes, place: Bytes) => Promise<BlobPart[]>,
): Promise<Blob> {
  const count = Math.max(1, Math.ceil(blob.size / size));
  const mapped: Blob[] = [];
  for (let index = 0; index < count; index++) {
    const chunk = await blob.slice(index * size, (index + 1) * size).arrayBuffer();
    const place = new TextEncoder().encode(`${index + 1}/${count}`);
    mapped.push(new Blob(await map(new Uint8Array(chunk), place)));
  }
  return new Blob(mapped);
}
