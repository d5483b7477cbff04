alter table shops
  -- The owner's confirmed roles for columns that are not recognised.
  add column column_mapping json not null default '{}',
  -- Groups of phrases that mean the same in a search.
  add column synonyms json not null default '[]',
  -- Rises with each change to the shop's documents.
  add column documents_version integer not null default 0;

create table feeds (
  shop_id text primary key references shops on delete cascade,
  url text not null,
  every_minutes integer not null,
  -- Set by command, so it may name a private address.
  trusted boolean not null,
  next_read_at timestamptz not null,
  last_read_at timestamptz,
  last_error text
);

create table documents (
  shop_id text not null references shops on delete cascade,
  id text not null,
  title text not null,
  url text,
  sections json not null,
  characters integer not null,
  updated_at timestamptz not null default now(),
  primary key (shop_id, id)
);

create table api_keys (
  id text primary key,
  shop_id text not null references shops on delete cascade,
  name text not null,
  token_hash bytea not null unique,
  created_at timestamptz not null default now()
);

alter table messages add column sources json not null default '[]';
