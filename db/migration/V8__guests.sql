-- A guest is a user with no address or password, known by a cookie, and deleted when it lapses.
alter table users
  drop constraint ck_users_site_role,
  add constraint ck_users_site_role check (site_role in ('guest', 'user', 'support', 'admin'));

create table guest_sessions (
  id         uuid primary key,
  user_id    uuid not null references users on update cascade on delete cascade,
  token_hash text not null,
  expires_at timestamptz not null,
  created_at timestamptz not null default now()
);
create unique index ux_guest_sessions_token_hash on guest_sessions (token_hash);
create unique index ux_guest_sessions_user on guest_sessions (user_id);
create index ix_guest_sessions_expires_at on guest_sessions (expires_at);

-- Deleting a user has to find its rows, the deleted ones too.
create index ix_jobs_owner on jobs (owner_user_id);
create index ix_documents_owner on documents (owner_user_id);
create index ix_documents_job on documents (job_id) where job_id is not null;
create index ix_jobs_output_document on jobs (output_document_id) where output_document_id is not null;
create index ix_job_artifacts_document on job_artifacts (document_id);
