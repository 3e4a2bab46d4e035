-- A null limit is no limit. Prices of single tasks are in tenths of a cent.
create table plans (
  key             text primary key,
  name            text not null,
  price_cents     integer not null check (price_cents >= 0),
  is_per_seat     boolean not null default false,
  device_tasks    integer, -- a day
  file_bytes      bigint not null,
  tasks           integer,
  task_period     text not null default 'month' check (task_period in ('day', 'month')),
  overage_mills   integer,
  batch_size      integer not null,
  envelopes       integer, -- a month
  history_days    integer not null
);

insert into plans values
  ('guest',       'Guest',           0, false, 5,    0,          0,     'day',   null, 0,    0,    0),
  ('free',        'Free',            0, false, null, 26214400,   3,     'day',   null, 0,    3,    7),
  ('pro',         'Pro',           900, false, null, 262144000,  null,  'month', null, 100,  50,   90),
  ('team',        'Team',         1500, true,  null, 524288000,  null,  'month', null, 250,  null, 365),
  ('api_starter', 'API Starter',  2900, false, null, 262144000,  2000,  'month', 12,   100,  50,   90),
  ('api_growth',  'API Growth',   9900, false, null, 524288000,  10000, 'month', 9,    500,  500,  365),
  ('api_scale',   'API Scale',   39900, false, null, 1073741824, 60000, 'month', 6,    1000, null, 365);

create table billing_accounts (
  owner_id           uuid primary key references owners on delete cascade,
  stripe_customer_id text unique,
  granted_plan       text references plans -- by staff, in place of any subscription
);

-- Mirrors of Stripe's objects, under Stripe's ids.
create table subscriptions (
  id           text primary key,
  owner_id     uuid not null references owners on delete cascade,
  plan         text not null references plans,
  status       text not null,
  item_id      text not null,
  seats        integer not null,
  period_start timestamptz not null,
  period_end   timestamptz not null,
  ends_at      timestamptz -- where it has been canceled ahead
);

create index ix_subscriptions_owner on subscriptions (owner_id);

create table invoices (
  id          text primary key,
  owner_id    uuid not null references owners on delete cascade,
  number      text,
  status      text not null,
  total_cents bigint not null,
  currency    text not null,
  url         text,
  created_at  timestamptz not null
);

create index ix_invoices_owner on invoices (owner_id, created_at desc);

create table stripe_events (
  id         text primary key,
  created_at timestamptz not null default now()
);

-- A row is reserved with its job, and counted or deleted in the transaction that ends the job.
create table usage_records (
  task_id     uuid primary key,
  owner_id    uuid not null references owners on delete cascade,
  api_key_id  uuid references api_keys on delete set null,
  is_counted  boolean not null default false,
  ocr_pages   integer not null default 0,
  cost_mills  integer not null default 0,
  reported_at timestamptz, -- when its cost reached Stripe's meter
  created_at  timestamptz not null default now()
);

create index ix_usage_records_owner on usage_records (owner_id, created_at);
create index ix_usage_records_created on usage_records (created_at);
create index ix_usage_records_unreported on usage_records (task_id)
  where is_counted and cost_mills > 0 and reported_at is null;

create table spend_caps (
  api_key_id uuid primary key references api_keys on delete cascade,
  cap_cents  integer not null check (cap_cents >= 0)
);

-- Keeps each mail about a threshold from going twice. The subject is an owner or a key.
create table usage_notices (
  subject_id   uuid not null,
  period_start timestamptz not null,
  percent      integer not null,
  primary key (subject_id, period_start, percent)
);
