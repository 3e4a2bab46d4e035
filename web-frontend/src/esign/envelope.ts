/** Envelopes and templates, as the server gives them. */
import type { Region } from '../viewer/geometry';

export type FieldType =
  | 'signature'
  | 'initials'
  | 'name'
  | 'email'
  | 'date'
  | 'text'
  | 'number'
  | 'checkbox'
  | 'radio'
  | 'dropdown';
export type PartyRole = 'signer' | 'approver' | 'cc';
export type Status =
  'draft' | 'sent' | 'in_progress' | 'completed' | 'declined' | 'voided' | 'expired';
export type Standing =
  | 'pending'
  | 'notified'
  | 'bounced'
  | 'viewed'
  | 'consented'
  | 'in_progress'
  | 'signed'
  | 'declined'
  | 'delegated';

/** Its page counts within its document. */
export interface Field extends Region {
  key: string;
  type: FieldType;
  /** A place in the list, from 1. */
  recipient: number;
  document: number;
  required: boolean;
  everyPage: boolean;
  label: string;
  group: string;
  choices: string[];
}

/** A template's role has no address. */
export interface Party {
  name: string;
  email?: string;
  role: PartyRole;
  routingOrder: number;
}

export interface Recipient extends Party {
  id: string;
  email: string;
  status: Standing;
  finishedAt: string | null;
}

export interface Part {
  id: string;
  filename: string;
  pageCount: number;
}

/** What an envelope and a template share. */
export interface Paper {
  id: string;
  title: string;
  message: string;
  routing: 'sequential' | 'parallel';
  allowDelegation: boolean;
  documents: Part[];
  fields: Field[];
  obstacles: { field: string | null; message: string }[];
  warnings: { code: string; message: string }[];
}

export interface Envelope extends Paper {
  status: Status;
  isTest: boolean;
  sender: { name: string; email: string | null };
  recipients: Recipient[];
  createdAt: string;
  expiresAt: string | null;
  filesExpireAt: string | null;
}

export interface Template extends Paper {
  name: string;
  roles: Party[];
}

export interface AuditEvent {
  sequence: number;
  type: string;
  occurredAt: string;
  actor: { ip: string | null; userAgent: string | null };
  data: Partial<Record<'name' | 'key' | 'toName' | 'reason', string>>;
}

/** Without what only the server may say. */
export const partyInput = ({ name, email, role, routingOrder }: Party): Party => ({
  name,
  email,
  role,
  routingOrder,
});

export function fieldInput(field: Field): Field {
  const { key, type, recipient, document, page, x, y, width, height } = field;
  const { required, everyPage, label, group, choices } = field;
  return {
    key,
    type,
    recipient,
    document,
    page,
    x,
    y,
    width,
    height,
    required,
    everyPage,
    label,
    group,
    choices,
  };
}
