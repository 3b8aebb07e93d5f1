-- Changes whenever one person's uploads do, other than by a first grading, so that a server may keep them in memory.
create table revision (
    course_id  varchar(64) not null,
    account_id bigint      not null,
    -- Random, so that a value from a transaction that was rolled back is never used again.
    stamp      bigint      not null,
    primary key (course_id, account_id)
);
