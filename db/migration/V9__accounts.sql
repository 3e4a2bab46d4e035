-- Files, jobs, keys and plans belong to an owner, which is a user or a workspace of the same id.
create table owners (id uuid primary key);
insert into owners select id from users;

create function mirror_owner() returns trigger language plpgsql as $$
begin
  if tg_op = 'INSERT' then
    insert into owners values (new.id);
  else
    delete from owners where id = old.id;
  end if;
  return null;
end
$$;

create trigger tr_users_owner after insert or delete on users
  for each row execute function mirror_owner();

alter table documents rename owner_user_id to owner_id;
alter table documents
  drop constraint documents_owner_user_id_fkey,
  add foreign key (owner_id) references owners on delete cascade;

alter table jobs rename owner_user_id to owner_id;
alter table jobs
  drop constraint jobs_owner_user_id_fkey,
  add foreign key (owner_id) references owners on delete cascade,
  add column is_test boolean not null default false,
  add column created_by uuid references users on delete set null;

create index ix_jobs_created_by on jobs (created_by) where created_by is not null;
create index ix_jobs_finished on jobs (finished_at);

alter table api_keys rename owner_user_id to owner_id;
alter table api_keys
  drop constraint api_keys_owner_user_id_fkey,
  add foreign key (owner_id) references owners on delete cascade,
  add column created_by uuid references users on delete cascade;

update api_keys set created_by = owner_id;
alter table api_keys alter created_by set not null;

-- An address is an account's own only once it is verified. Until then others may sign up with it
-- too, so signing up need not say whether it is taken.
update users set email_verified_at = created_at where site_role = 'admin' and password_hash <> '!';
drop index ux_users_email_lower;
create unique index ux_users_verified_email on users (lower(email)) where email_verified_at is not null;
create index ix_users_email_lower on users (lower(email));
alter table users add column suspended_at timestamptz;

create table workspaces (
  id           uuid primary key,
  name         text not null,
  enforces_mfa boolean not null default false,
  created_at   timestamptz not null default now(),
  deleted_at   timestamptz
);

create trigger tr_workspaces_owner after insert or delete on workspaces
  for each row execute function mirror_owner();

create table workspace_members (
  workspace_id uuid not null references workspaces on delete cascade,
  user_id      uuid not null references users on delete cascade,
  role         text not null check (role in ('owner', 'admin', 'member')),
  created_at   timestamptz not null default now(),
  primary key (workspace_id, user_id)
);

create index ix_workspace_members_user on workspace_members (user_id);
create unique index ux_workspace_members_owner on workspace_members (workspace_id) where role = 'owner';

-- Only pending ones are kept. With no workspace, it invites to the server alone.
create table invitations (
  id           uuid primary key,
  workspace_id uuid references workspaces on delete cascade,
  email        text not null,
  role         text not null check (role in ('admin', 'member')),
  token_hash   text not null unique,
  invited_by   uuid not null references users on delete cascade,
  expires_at   timestamptz not null,
  created_at   timestamptz not null default now()
);

create unique index ux_invitations_address
  on invitations (coalesce(workspace_id, '00000000-0000-0000-0000-000000000000'), lower(email));

-- A session's workspace counts only for as long as its user is a member.
create table user_sessions (
  id           uuid primary key,
  user_id      uuid not null references users on delete cascade,
  workspace_id uuid,
  token_hash   text not null unique,
  user_agent   text not null,
  ip_address   text not null,
  last_seen_at timestamptz not null default now(),
  created_at   timestamptz not null default now()
);

create index ix_user_sessions_user on user_sessions (user_id);

create table user_mfa_factors (
  user_id   uuid primary key references users on delete cascade,
  secret    bytea not null, -- under the master key
  last_step bigint not null default 0
);

create table user_recovery_codes (
  user_id   uuid not null references users on delete cascade,
  code_hash text not null,
  primary key (user_id, code_hash)
);

-- The secrets of mailed links. A new one replaces the last of its purpose, and use deletes it.
create table user_tokens (
  user_id    uuid not null references users on delete cascade,
  purpose    text not null check (purpose in ('verify', 'reset')),
  email      text not null,
  token_hash text not null unique,
  expires_at timestamptz not null,
  primary key (user_id, purpose)
);

create table attempts (
  subject_hash text primary key,
  count        integer not null,
  resets_at    timestamptz not null
);

-- With no workspace, an entry is of the staff's log.
create table audit_entries (
  id           uuid primary key,
  workspace_id uuid references workspaces on delete cascade,
  actor        text not null,
  action       text not null,
  target       bytea not null, -- under the master key, since it may name a file
  created_at   timestamptz not null default now()
);

create index ix_audit_entries_workspace on audit_entries (workspace_id, id desc);
