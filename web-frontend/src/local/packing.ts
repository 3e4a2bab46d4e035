/** JSON that may hold Blobs and Files. In `value`, the string `<marker><n>` stands for blob n. */
interface Packed {
  marker: string;
  value: string;
  blobs: { type: string; name?: string; lastModified?: number }[];
}

export function pack(value: unknown): { json: Blob; blobs: Blob[] } {
  // Random, so that nothing a user types can pass for a blob.
  const marker = crypto.randomUUID();
  const blobs: Blob[] = [];
  const packed: Packed = {
    marker,
    value: JSON.stringify(value, (_, member: unknown) =>
      member instanceof Blob ? `${marker}${blobs.push(member) - 1}` : member,
    ),
    blobs: blobs.map((blob) =>
      blob instanceof File
        ? { type: blob.type, name: blob.name, lastModified: blob.lastModified }
        : { type: blob.type },
    ),
  };
  return { json: new Blob([JSON.stringify(packed)]), blobs };
}

export async function unpack(json: Blob, contents: readonly Blob[]): Promise<unknown> {
  const { marker, value, blobs } = JSON.parse(await json.text()) as Packed;
  const revived = blobs.map(({ name, ...facts }, index) => {
    const parts = contents.slice(index, index + 1);
    return name === undefined ? new Blob(parts, facts) : new File(parts, name, facts);
  });
  return JSON.parse(value, (_, member: unknown) =>
    typeof member === 'string' && member.startsWith(marker)
      ? revived[Number(member.slice(marker.length))]
      : member,
  );
}
