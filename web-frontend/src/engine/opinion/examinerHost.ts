import { transfer } from 'comlink';
import type { ExaminerHost } from '../wasm';
import type { Enquiry } from './consultation';
import { receive } from './mailbox';
import type { Opinion, Order } from './order';

/** The Worker's side of a run's second opinions. The unverified file goes from memory to memory. */
export class WorkerExaminer implements ExaminerHost {
  readonly #enquire: (enquiry: Enquiry) => void;
  readonly #supplied: ReadonlyMap<number, Uint8Array>;
  #turn = -1;
  #pdf: Uint8Array<ArrayBuffer> | undefined;
  #opinion: Opinion | undefined;

  /** `supplied` has the opinions that earlier runs lacked, by their turns. */
  constructor(enquire: (enquiry: Enquiry) => void, supplied: ReadonlyMap<number, Uint8Array>) {
    this.#enquire = enquire;
    this.#supplied = supplied;
  }

  /** Of the latest file to be examined. */
  get turn(): number {
    return this.#turn;
  }

  begin(size: number): void {
    this.#opinion = undefined;
    this.#pdf = this.#supplied.has(++this.#turn) ? undefined : new Uint8Array(size);
  }

  put(bytes: Int8Array, at: number): void {
    this.#pdf?.set(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length), at);
  }

  order(json: string): void {
    const pdf = this.#pdf;
    const order = JSON.parse(json) as Order;
    if (pdf) this.#enquire(transfer({ turn: this.#turn, pdf, order }, [pdf.buffer]));
  }

  awaitOpinion(): boolean {
    if (this.#opinion) return true;
    const supplied = this.#supplied.get(this.#turn);
    if (!supplied && !crossOriginIsolated) return false;
    const json = supplied
      ? new TextDecoder().decode(supplied)
      : receive((mailbox, offset) => this.#enquire({ turn: this.#turn, mailbox, offset }));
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
