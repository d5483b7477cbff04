create extension if not exists vector;

create table shops (
  id text primary key,
  origins text[] not null,
  site text not null,
  currency text,
  locale text not null,
  settings json not null default '{}',
  -- 0 until the first import.
  catalog_version integer not null default 0,
  created_at timestamptz not null default now()
);

create table catalog_versions (
  shop_id text not null references shops on delete cascade,
  number integer not null,
  source text not null,
  summary json not null,
  -- The key of each part of this version's search index.
  shard_keys text[] not null,
  created_at timestamptz not null default now(),
  primary key (shop_id, number)
);

-- A product's facts, named by their hash: versions share the revisions that did not change.
create table product_revisions (
  shop_id text not null references shops on delete cascade,
  hash text not null,
  product json not null,
  primary key (shop_id, hash)
);

-- A revision belongs to the versions from `from_version` up to, not including, `until_version`.
create table catalog_entries (
  shop_id text not null references shops on delete cascade,
  product_id text collate "C" not null,
  revision text not null,
  published boolean not null,
  from_version integer not null,
  until_version integer,
  primary key (shop_id, product_id, from_version)
);

-- Derived from the revisions, and rebuilt from them when a row is missing.
create table search_shards (
  shop_id text not null references shops on delete cascade,
  key text not null,
  format integer not null,
  documents json not null,
  terms text not null,
  starts bytea not null,
  postings bytea not null,
  words text not null,
  primary key (shop_id, key, format)
);
