alter table messages
  add column suggestions json not null default '[]',
  add column stopped boolean not null default false,
  add column rating text check (rating in ('up', 'down'));
