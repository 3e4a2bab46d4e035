import { PDFWorksError } from './error.ts';
import type {
  Rotation,
  WebhookDelivery,
  WebhookEndpoint,
  WebhookEndpointInput,
  WebhookEvent,
} from './generated.ts';
import { Resource } from './resource.ts';
import type { CallOptions } from './transport.ts';

type HeadersOfAnyServer = Headers | Record<string, string | string[] | undefined>;

const TOLERANCE_SECONDS = 300;
const PREFIX = 'whsec_';
const HMAC = { name: 'HMAC', hash: 'SHA-256' };

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
const refusal = (message: string) => new PDFWorksError({ code: 'invalid_signature', message });

/** Gives the event, if this secret signed it within five minutes of now. Pass the body as it came, unparsed. */
export async function verify(
  body: string | Uint8Array,
  headers: HeadersOfAnyServer,
  secret: string,
): Promise<WebhookEvent> {
  const given = new Headers(headers as HeadersInit);
  const [id, timestamp, signatures] = ['id', 'timestamp', 'signature'].map((name) =>
    given.get(`webhook-${name}`),
  );
  if (!id || !timestamp || !signatures) throw refusal('A webhook- header is missing.');
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS))
    throw refusal('Its timestamp is more than five minutes from now.');
  if (typeof body !== 'string' && !ArrayBuffer.isView(body))
    throw refusal('The body has been parsed. Pass its text or its bytes.');

  const encoder = new TextEncoder();
  const text = typeof body === 'string' ? body : new TextDecoder().decode(body);
  const material = secret.startsWith(PREFIX)
    ? fromBase64(secret.slice(PREFIX.length))
    : encoder.encode(secret);
  const key = await crypto.subtle.importKey('raw', material, HMAC, false, ['verify']);
  for (const [, signature = ''] of signatures.matchAll(/v1,([A-Za-z0-9+/]{43}=)/g)) {
    if (
      await crypto.subtle.verify(
        HMAC,
        key,
        fromBase64(signature),
        encoder.encode(`${id}.${timestamp}.${text}`),
      )
    )
      return JSON.parse(text) as WebhookEvent;
  }
  throw refusal('No signature matches this secret and this body.');
}

export class Webhooks extends Resource<WebhookEndpoint> {
  protected readonly path = '/webhook-endpoints';
  readonly verify = verify;

  /** Only this answer has the `secret`, and a replay of it has none: then call `rotateSecret`. */
  create(
    endpoint: WebhookEndpointInput & { url: string },
    call?: CallOptions,
  ): Promise<WebhookEndpoint> {
    return this.transport.json('POST', this.path, endpoint, call);
  }

  /** Also makes a disabled endpoint active. */
  update(
    id: string,
    changes: WebhookEndpointInput = {},
    call?: CallOptions,
  ): Promise<WebhookEndpoint> {
    return this.transport.json('PATCH', this.pathOf(id), changes, call);
  }

  rotateSecret(id: string, rotation?: Rotation, call?: CallOptions): Promise<WebhookEndpoint> {
    return this.act(id, 'rotate-secret', call, rotation);
  }

  test(id: string, call?: CallOptions): Promise<WebhookDelivery> {
    return this.transport.json('POST', this.pathOf(id, 'test'), {}, call);
  }

  deliveries(id: string, call?: CallOptions): AsyncGenerator<WebhookDelivery> {
    return this.transport.list(this.pathOf(id, 'deliveries'), {}, call);
  }

  replay(id: string, deliveryId: string, call?: CallOptions): Promise<WebhookDelivery> {
    return this.transport.json(
      'POST',
      this.pathOf(id, 'deliveries', deliveryId, 'replay'),
      {},
      call,
    );
  }
}
