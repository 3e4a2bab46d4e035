-- The nodes that run now, so that one with other keys can be kept out.
create table nodes (
  id             uuid primary key,
  master_key_ids text[] not null,
  seal           text not null, -- its certificate's SHA-256, or 'generated'
  seen_at        timestamptz not null default now()
);

-- Each master key that has sealed here. A node must have them all.
create table master_keys (id text primary key);

-- ShedLock's: which node has the turn at a chore.
create table shedlock (
  name       text primary key,
  lock_until timestamp not null,
  locked_at  timestamp not null,
  locked_by  text not null
);

alter table workspaces add column keeps_files_in_eu boolean not null default false;

alter table jobs add column trace_parent text;

-- Without this, deleting a key reads every job.
create index ix_jobs_api_key on jobs (api_key_id) where api_key_id is not null;

-- usage_records becomes partitioned, like job_events and webhook_deliveries. The server makes the months.
alter table usage_records rename to usage_records_default;
alter table usage_records_default drop constraint usage_records_pkey;
drop index ix_usage_records_owner, ix_usage_records_created, ix_usage_records_unreported;

create table usage_records (
  like usage_records_default including defaults,
  primary key (task_id, created_at),
  foreign key (owner_id) references owners on delete cascade,
  foreign key (api_key_id) references api_keys on delete set null
) partition by range (created_at);

alter table usage_records attach partition usage_records_default default;

create index ix_usage_records_owner on usage_records (owner_id, created_at);
create index ix_usage_records_api_key on usage_records (api_key_id) where api_key_id is not null;
create index ix_usage_records_created on usage_records (created_at);
create index ix_usage_records_unreported on usage_records (task_id)
  where is_counted and cost_mills > 0 and reported_at is null;

-- An audit entry keeps a document's id, and its name only for as long as its key exists.
create table audit_file_names (
  entry_id    uuid primary key references audit_entries on delete cascade,
  document_id uuid not null references document_blobs (document_id) on delete cascade,
  name        bytea not null -- sealed
);

create index ix_audit_file_names_document on audit_file_names (document_id);
