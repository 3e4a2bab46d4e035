import type { AuditEvent } from '../../esign/envelope';

export type Trust = 'trusted' | 'self-signed' | 'unknown-issuer' | 'expired';

interface Certificate {
  name: string;
  organization: string;
  issuer: string;
  notBefore: string;
  notAfter: string;
  sha256: string;
}

export interface CheckedSignature {
  field: string;
  integrity: 'intact' | 'broken' | 'unknown';
  problem: string | null;
  coversWholeFile: boolean;
  trust: Trust | null;
  certificate: Certificate | null;
  claimedTime: string | null;
  timestamp: { time: string; certificate: Certificate; trust: Trust } | null;
  reason: string;
  format: string;
  hash: string | null;
}

export interface Verification {
  verdict: 'intact' | 'changed' | 'broken' | 'unknown' | 'unsigned';
  signatures: CheckedSignature[];
  audit: { holds: boolean; problem: string | null; events: unknown[] } | null;
}

/** A file may hold anything, and its chain still hold. */
export function isAuditEvent(event: unknown): event is AuditEvent {
  const { type, occurredAt, actor, data } = event as Partial<Record<keyof AuditEvent, unknown>>;
  const isFlat = (members: unknown, ...names: string[]) =>
    typeof members === 'object' &&
    members !== null &&
    Object.entries(members).every(
      ([name, value]) => !names.includes(name) || value === null || typeof value === 'string',
    );
  return (
    typeof type === 'string' &&
    typeof occurredAt === 'string' &&
    isFlat(actor, 'ip', 'userAgent') &&
    isFlat(data, 'name', 'key', 'toName', 'reason')
  );
}
