-- Workers take a lane's jobs by turn. An owner's jobs get one turn after another, starting from the
-- lowest that is waiting, so owners alternate. Jobs that have no turn yet keep their order, and go first.
alter table jobs
  add column turn bigint not null default 0,
  add constraint ck_jobs_queue check (queue in ('engine', 'convert', 'ocr'));

create index ix_jobs_waiting on jobs (queue, priority_lane, turn, id) where state = 'queued';
