-- The outbox, and once a message has gone, its line in the log.
create table mail (
  id           uuid primary key,
  recipient    text not null,
  subject      text not null,
  letter       bytea, -- under the master key, since it may hold a secret link
  state        text not null default 'queued' check (state in ('queued', 'sent', 'filed', 'failed')),
  attempts     integer not null default 0,
  last_error   text,
  available_at timestamptz not null default now(),
  created_at   timestamptz not null default now()
);

create index ix_mail_queued on mail (available_at) where state = 'queued';

-- A feature is on unless it has a row here.
create table disabled_features (
  name       text primary key,
  created_at timestamptz not null default now()
);
