/**
 * Carries a message to a Worker that cannot return to its event loop. The Worker asks for a piece
 * and sleeps until the page has put it in the memory that they share.
 */
const HEADER_BYTES = 4;
const EMPTY = -1;

/** Called by the Worker. The page answers with `deliver`. */
export type AskForPiece = (mailbox: SharedArrayBuffer, offset: number) => void;

export function receive(ask: AskForPiece, pieceBytes = 1 << 20): string {
  const mailbox = new SharedArrayBuffer(HEADER_BYTES + pieceBytes);
  const length = new Int32Array(mailbox, 0, 1);
  const decoder = new TextDecoder();
  let message = '';
  for (let offset = 0; ; offset += pieceBytes) {
    Atomics.store(length, 0, EMPTY);
    ask(mailbox, offset);
    while (Atomics.load(length, 0) === EMPTY) Atomics.wait(length, 0, EMPTY);
    // A decoder refuses shared memory, so this is a copy.
    const piece = new Uint8Array(mailbox, HEADER_BYTES, Atomics.load(length, 0)).slice();
    const hasMore = piece.length === pieceBytes;
    message += decoder.decode(piece, { stream: hasMore });
    if (!hasMore) return message;
  }
}

/** `message` is in UTF-8. */
export function deliver(message: Uint8Array, mailbox: SharedArrayBuffer, offset: number): void {
  const room = new Uint8Array(mailbox, HEADER_BYTES);
  const piece = message.subarray(offset, offset + room.length);
  const length = new Int32Array(mailbox, 0, 1);
  room.set(piece);
  Atomics.store(length, 0, piece.length);
  Atomics.notify(length, 0);
}
