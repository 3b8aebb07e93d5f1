-- A later release's migration, for tests.
alter table course add column motto varchar(40);
