-- Every bytea column holds ciphertext under the master key.

-- With no key to its owner: the trail outlives the account.
create table envelopes (
  id                 uuid primary key,
  owner_id           uuid not null,
  created_by         uuid not null,
  is_test            boolean not null,
  status             text not null check (status in (
    'draft', 'sent', 'in_progress', 'completed', 'declined', 'voided', 'expired')),
  terms              bytea not null,
  packet             bytea not null,
  layout             bytea not null,
  sealed_document_id uuid,
  expires_at         timestamptz,
  sent_at            timestamptz,
  reminded_at        timestamptz, -- by the sender
  reminders_passed   integer not null, -- of those on days 3, 7 and 12
  ended_at           timestamptz,
  shredded_at        timestamptz,
  deleted_at         timestamptz,
  due_at             timestamptz not null, -- when time alone next changes it
  seal_at            timestamptz,          -- set from the last signature until it is sealed
  seal_attempts      integer not null,
  created_at         timestamptz not null,
  constraint ck_envelopes_expiry_max check (expires_at <= sent_at + interval '720 hours'),
  constraint ck_envelopes_sealed check ((status = 'completed') = (sealed_document_id is not null))
);

create index ix_envelopes_owner on envelopes (owner_id, id desc) where deleted_at is null;
create index ix_envelopes_due on envelopes (due_at);
create index ix_envelopes_unsealed on envelopes (seal_at) where seal_at is not null;

create table envelope_recipients (
  id                 uuid primary key,
  envelope_id        uuid not null references envelopes on delete cascade,
  place              integer not null, -- from 1; a delegate shares it with whom they stand in for
  name               bytea not null,
  email              bytea not null,
  role               text not null check (role in ('signer', 'approver', 'cc')),
  routing_order      integer,
  status             text not null check (status in (
    'pending', 'notified', 'viewed', 'consented', 'in_progress', 'signed', 'declined', 'bounced', 'delegated')),
  corrections        integer not null,
  notified_at        timestamptz,
  viewed_at          timestamptz,
  consented_at       timestamptz,
  paper_asked_at     timestamptz,
  finished_at        timestamptz,
  test_link          bytea, -- only a test key's envelope keeps its links
  code               bytea,
  code_expires_at    timestamptz,
  code_tries         integer not null,
  codes_unused       integer not null,
  session_hash       text,
  session_expires_at timestamptz,
  created_at         timestamptz not null
);

create index ix_envelope_recipients_envelope on envelope_recipients (envelope_id);

-- Each mail has a link of its own, since the earlier ones are known only by their hashes.
create table envelope_links (
  token_hash   text primary key,
  recipient_id uuid not null references envelope_recipients on delete cascade
);

create index ix_envelope_links_recipient on envelope_links (recipient_id);

create table envelope_values (
  envelope_id uuid not null references envelopes on delete cascade,
  key         text not null,
  value       bytea not null,
  changes     integer not null default 1,
  primary key (envelope_id, key)
);

create table envelope_events (
  envelope_id uuid not null references envelopes on delete cascade,
  sequence    integer not null check (sequence > 0),
  event       bytea not null,
  hash        text not null,
  occurred_at timestamptz not null,
  primary key (envelope_id, sequence)
);

create function guard_envelope_events() returns trigger language plpgsql as $$
begin
  if tg_op = 'DELETE' and old.occurred_at < now() - interval '7 years' then
    return old;
  end if;
  raise exception 'An audit event is never changed, and is kept for seven years.';
end
$$;

create trigger tr_envelope_events_kept before update or delete on envelope_events
  for each row execute function guard_envelope_events();
create trigger tr_envelope_events_not_truncated before truncate on envelope_events
  for each statement execute function guard_envelope_events();

create table templates (
  id         uuid primary key,
  owner_id   uuid not null references owners on delete cascade,
  body       bytea not null,
  created_at timestamptz not null default now()
);

create index ix_templates_owner on templates (owner_id, id desc);

-- The generated key that seals where the operator has set none. It is here so that nodes share it.
create table seal_key (
  is_the_one boolean primary key default true check (is_the_one),
  pkcs12     bytea not null
);

create table sent_envelopes (
  envelope_id uuid primary key,
  owner_id    uuid not null references owners on delete cascade,
  created_at  timestamptz not null default now()
);

create index ix_sent_envelopes_owner on sent_envelopes (owner_id, created_at);
