-- The engine's tools name the kinds of their artifacts, such as 'bates-index'.
alter table job_artifacts
  alter column id set default gen_random_uuid(),
  drop constraint ck_job_artifacts_kind,
  add constraint ck_job_artifacts_kind check (kind ~ '^[a-z][a-z0-9_-]*$');

-- An attachment may be an empty file, both to add and once extracted.
alter table documents
  drop constraint ck_documents_size_positive,
  add constraint ck_documents_size_not_negative check (size_bytes >= 0);
