import type { Result } from './wasm';

/** A small file about an output, such as an index of it. It is held in memory. */
export interface Artifact {
  kind: string;
  file: File;
  /** What `file` holds, to be read without waiting. */
  bytes: Uint8Array;
}

export function artifactsOf({ artifacts }: Pick<Result, 'artifacts'>): Artifact[] {
  return artifacts.map(({ kind, filename, mediaType, base64 }) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return { kind, file: new File([bytes], filename, { type: mediaType }), bytes };
  });
}

export function parseJson({ bytes }: Artifact): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}
