-- Options with edits can weigh 20 MB, and a job's row is read at every poll. A job has one row
-- here for as long as it is live, holding ciphertext under the master key.
create table job_options (
  job_id  uuid primary key references jobs on update cascade on delete cascade,
  options bytea not null
);
insert into job_options select id, options from jobs where options is not null;
alter table jobs drop column options;
