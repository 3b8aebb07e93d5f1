-- Students can read an archived course, and change nothing in it.
alter table course add column archived boolean not null default false;

-- A removed assignment keeps all of its rows, and its id.
alter table assignment add column removed boolean not null default false;

-- Who began a validation, when, and of what. Null where that was not recorded.
alter table publication add column started_by bigint references account (id);
alter table publication add column started_at timestamp(6) with time zone;
alter table publication add column subject varchar(400);

create index publication_by_course on publication (course_id, started_at);

-- How it differs from the version that it follows, for the audit log.
alter table draft add column changes text;

-- The log is read newest first.
drop index audit_by_course;
create index audit_by_course on audit (course_id, id desc);
create index audit_by_assignment on audit (course_id, assignment_id, id desc);
