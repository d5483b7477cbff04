-- One shop's vectors from one embedding model at one size. Vectors of two spaces never meet.
create table embedding_spaces (
  id integer primary key generated always as identity,
  shop_id text not null references shops on delete cascade,
  model text not null,
  dimensions integer not null,
  -- The size was asked for, so a query must ask for it too.
  dimensions_requested boolean not null,
  -- The versions that it was last complete for. Until the first time, search does not use it.
  catalog_version integer,
  documents_version integer,
  completed_at timestamptz,
  -- The advisory lock of the server that is filling it.
  filled_by bigint,
  unique (shop_id, model, dimensions)
);

-- Named by the text, so a passage that an import leaves as it was is not embedded again.
create table passage_vectors (
  space_id integer not null references embedding_spaces on delete cascade,
  text_hash text not null,
  shop_id text not null,
  embedding vector not null,
  -- The first passage of a published product of the current version. Recall reads only these.
  recallable boolean not null,
  primary key (space_id, text_hash)
);
create index on passage_vectors (space_id) where recallable;

-- The product revisions whose passages all have their vectors.
create table embedded_revisions (
  space_id integer not null references embedding_spaces on delete cascade,
  revision text not null,
  shop_id text not null,
  lead_hash text not null,
  primary key (space_id, revision)
);
create index on embedded_revisions (space_id, lead_hash);
