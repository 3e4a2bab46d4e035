/** The routes behind a mailed link. */
import { blob, json } from '../../server/http';
import type { Region } from '../../viewer/geometry';
import type { FieldType, PartyRole } from '../envelope';

export interface SigningField {
  key: string;
  type: FieldType;
  isOwn: boolean;
  required: boolean;
  label: string;
  group: string;
  choices: string[];
  places: Region[];
  value: string | null;
}

export interface Signing {
  title: string;
  sender: { name: string; email: string | null; workspace: string | null };
  step: 'wait' | 'verify' | 'consent' | 'fill' | 'done';
  role: PartyRole;
  name: string;
  email: string;
  message: string;
  allowDelegation: boolean;
  hasAskedForPaper: boolean;
  disclosure: { version: string; paragraphs: string[] };
  fields: SigningField[];
}

export type Ending = 'signed' | 'declined' | 'delegated';

/** Takes a step, and shows what the server then says. */
export type Take = (step: string, body?: object, ending?: Ending) => Promise<Signing>;

export class Sitting {
  readonly #path: string;
  #token = '';

  constructor(link: string) {
    this.#path = `/v1/sign/${link}`;
    try {
      // A phone may reload the tab while its owner looks at something else.
      this.#token = sessionStorage.getItem(this.#path) ?? '';
    } catch {
      // Storage is blocked.
    }
  }

  look = () => json<Signing>(this.#path, { headers: this.#headers() });

  document = (signal: AbortSignal) => blob(`${this.#path}/document`, signal, this.#headers());

  post<T>(step: string, body: object = {}): Promise<T> {
    return json<T>(`${this.#path}/${step}`, {
      method: 'POST',
      headers: this.#headers(),
      body: JSON.stringify(body),
    });
  }

  async verify(code: string): Promise<void> {
    this.#token = (await this.post<{ signerToken: string }>('verify', { code })).signerToken;
    try {
      sessionStorage.setItem(this.#path, this.#token);
    } catch {
      // Then it lasts as long as the page.
    }
  }

  #headers(): HeadersInit {
    return this.#token ? { Authorization: `Bearer ${this.#token}` } : {};
  }
}
