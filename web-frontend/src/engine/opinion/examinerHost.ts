import { transfer } from 'comlink';
import type { ExaminerHost } from '../wasm';
import type { Enquiry } from './consultation';
import { receive } from './mailbox';
import type { Opinion, Order } from './order';

/** The Worker's side of a second opinion. The unverified file goes from memory to memory. */
export class WorkerExaminer implements ExaminerHost {
  readonly #enquire: (enquiry: Enquiry) => void;
  readonly #supplied: Uint8Array | null;
  #pdf: Uint8Array<ArrayBuffer> | undefined;
  #opinion: Opinion | undefined;

  /** `supplied` is the opinion that an earlier run lacked. */
  constructor(enquire: (enquiry: Enquiry) => void, supplied: Uint8Array | null) {
    this.#enquire = enquire;
    this.#supplied = supplied;
  }

  begin(size: number): void {
    if (this.#pdf) throw new Error('A run gets one opinion, which is of its first file');
    this.#pdf = new Uint8Array(size);
  }

  put(bytes: Int8Array, at: number): void {
    this.#pdf?.set(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), at);
  }

  order(json: string): void {
    const pdf = this.#pdf;
    if (pdf) this.#enquire(transfer({ pdf, order: JSON.parse(json) as Order }, [pdf.buffer]));
  }

  awaitOpinion(): boolean {
    if (this.#opinion) return true;
    if (!this.#supplied && !crossOriginIsolated) return false;
    const json = this.#supplied
      ? new TextDecoder().decode(this.#supplied)
      : receive((mailbox, offset) => this.#enquire({ mailbox, offset }));
    this.#opinion = JSON.parse(json) as Opinion;
    return true;
  }

  text(page: number): string | null {
    return this.#opinion?.texts[page - 1] ?? null;
  }

  glyphs(probe: number): number[] | null {
    return this.#opinion?.glyphs[probe] ?? null;
  }

  darkShares(probe: number): number[] | null {
    return this.#opinion?.darkShares[probe] ?? null;
  }
}
