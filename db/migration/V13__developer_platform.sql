-- Every bytea column but a rate bucket's holds ciphertext under the master key.

-- A rotated key keeps its row, and so its spending. An empty list of addresses allows any.
alter table api_keys
  add column allowed_ips text[] not null default '{}',
  add column former_key_hash text,
  add column former_expires_at timestamptz;

create index ix_api_keys_former_hash on api_keys (former_key_hash) where former_key_hash is not null;

-- Used only while Redis is away. Losing it in a crash only refills the buckets.
create unlogged table rate_buckets (
  api_key_id uuid primary key,
  state      bytea not null
);

-- Without an answer, a row is a request that runs for as long as its lease is renewed.
create table idempotency_keys (
  key_hash    text primary key, -- of the key together with whose it is
  owner_id    uuid references owners on delete cascade,
  claim_id    uuid not null unique,
  lease_until timestamptz not null,
  answer      bytea,
  created_at  timestamptz not null default now()
);

create index ix_idempotency_keys_owner on idempotency_keys (owner_id);
create index ix_idempotency_keys_created on idempotency_keys (created_at);

-- With a job, an endpoint is that job's callback, and its owner does not see it.
create table webhook_endpoints (
  id                   uuid primary key,
  owner_id             uuid not null references owners on delete cascade,
  job_id               uuid unique,
  is_test              boolean not null,
  url                  bytea not null,
  description          text not null,
  events               text[] not null, -- empty for all
  secret               bytea not null,
  former_secret        bytea,
  former_expires_at    timestamptz,
  status               text not null default 'active' check (status in ('active', 'failing', 'disabled')),
  consecutive_failures integer not null default 0,
  failing_since        timestamptz,
  warned_at            timestamptz,
  last_failure         text,
  created_at           timestamptz not null default now()
);

create index ix_webhook_endpoints_owner on webhook_endpoints (owner_id, id desc) where job_id is null;

-- One row for each attempt. Those that are pending are the outbox.
create table webhook_deliveries (
  id               uuid not null,
  endpoint_id      uuid not null references webhook_endpoints on delete cascade,
  event_id         uuid not null,
  event_type       text not null,
  payload          bytea not null,
  attempt          integer not null,
  status           text not null check (status in ('pending', 'delivered', 'failed', 'exhausted')),
  due_at           timestamptz not null,
  attempted_at     timestamptz,
  response_status  integer,
  response_excerpt bytea,
  error            text,
  created_at       timestamptz not null default now(),
  primary key (id, created_at)
) partition by range (created_at);

create table webhook_deliveries_default partition of webhook_deliveries default;
create index ix_webhook_deliveries_endpoint on webhook_deliveries (endpoint_id, id desc);
create index ix_webhook_deliveries_pending on webhook_deliveries (endpoint_id, due_at) where status = 'pending';

create table batches (
  id             uuid primary key,
  owner_id       uuid not null references owners on delete cascade,
  api_key_id     uuid references api_keys on delete set null,
  created_by     uuid references users on delete set null,
  is_test        boolean not null,
  correlation_id text not null,
  tool           text not null,
  queue          text not null,
  options        bytea, -- for as long as an item may yet run
  dated_at       timestamptz not null, -- what its results say
  state          text not null default 'running' check (state in ('running', 'completed', 'canceled')),
  next_number    integer, -- where it has Bates numbers
  finished_at    timestamptz,
  expires_at     timestamptz,
  purged_at      timestamptz,
  deleted_at     timestamptz,
  created_at     timestamptz not null
);

create index ix_batches_owner on batches (owner_id, id desc);
create index ix_batches_running on batches (id) where state = 'running';
create index ix_batches_unpurged on batches (expires_at) where purged_at is null;

-- An item is running from the moment that it has a job, whose id it is given beforehand.
create table batch_items (
  batch_id     uuid not null references batches on delete cascade,
  position     integer not null, -- from 1
  document_ids uuid[] not null,
  passwords    bytea,
  job_id       uuid not null, -- items start in the order of these
  state        text not null default 'queued'
    check (state in ('queued', 'running', 'succeeded', 'failed', 'canceled')),
  made_ids     uuid[] not null default '{}', -- its result, then its artifacts
  outcome      bytea,
  first_number integer,
  last_number  integer,
  primary key (batch_id, position)
);

create index ix_batch_items_live on batch_items (batch_id, state, job_id) where state in ('queued', 'running');

create table batch_events (
  batch_id uuid not null references batches on delete cascade,
  sequence integer not null,
  type     text not null,
  position integer,
  progress integer not null,
  primary key (batch_id, sequence)
);

alter table jobs
  add column batch_id uuid,
  add column has_callback boolean not null default false,
  add column pages_numbered integer not null default 0;

create index ix_jobs_batch on jobs (batch_id) where batch_id is not null;
