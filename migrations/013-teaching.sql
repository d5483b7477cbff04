-- An operator's test shopper, and the demo's sample conversations, are not customers.
create domain shopper_kind as text check (value in ('real', 'test', 'sample'));
alter table visitors add column kind shopper_kind not null default 'real';
alter table conversations add column kind shopper_kind not null default 'real';

alter table shops
  -- Of the published guide. 0 is the empty one.
  add column guide_version integer not null default 0,
  -- Rises with each change to the guide or the samples, so that instances drop what they cached.
  add column teaching_version integer not null default 0;

create sequence teaching_versions as integer;

alter table turns add column guide_version integer not null default 0;
create index on messages (id);

-- What an operator said was wrong with a reply. It sits beside the reply, and has no effect.
create table corrections (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  conversation_id uuid not null,
  -- The reply.
  message_id uuid not null,
  notes text[] not null,
  candidate text not null,
  product_ids text[] not null,
  -- False while the candidate is only a copy of the reply, for the operator to rewrite.
  is_rewritten boolean not null,
  author text not null,
  created_at timestamptz not null default now(),
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on corrections (conversation_id, message_id);

-- A confirmed correction, without the shopper's personal details. It outlives a conversation that
-- lapses, but not one whose shopper is erased.
create table samples (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  -- Deferred: one deletion clears these one by one, and the others dangle until it has.
  correction_id uuid unique references corrections on delete set null initially deferred,
  conversation_id uuid references conversations on delete set null initially deferred,
  visitor_id uuid references visitors on delete set null initially deferred,
  lesson json not null,
  -- Rises with each edit.
  revision integer not null default 1,
  retired boolean not null default false,
  author text not null,
  created_at timestamptz not null default now()
);
create index on samples (shop_id, created_at);
create index on samples (conversation_id);
create index on samples (visitor_id);

create table guides (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  -- Null for a draft. A published version never changes.
  version integer,
  -- The version that it was made from, which is also where a rollback leads.
  base_version integer not null,
  -- Set if it is a copy of that earlier version.
  restored_version integer,
  rules json not null,
  -- The revision of each sample that it has taken in, by the sample's id.
  folded json not null,
  -- The contradictions that a model pointed out.
  conflicts json not null default '[]',
  written_by text not null check (written_by in ('model', 'notes')),
  author text not null,
  created_at timestamptz not null default now(),
  published_at timestamptz,
  unique (shop_id, version)
);

create table replays (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  guide_id uuid not null references guides on delete cascade,
  status text not null default 'running'
    check (status in ('running', 'done', 'stopped', 'capped', 'failed')),
  -- The advisory lock that the server running it holds while it lives.
  instance bigint not null,
  offline boolean not null,
  total integer not null,
  tokens integer not null default 0,
  cost numeric,
  created_at timestamptz not null default now()
);
create index on replays (guide_id);

create table replay_results (
  replay_id uuid not null references replays on delete cascade,
  sample_id uuid not null references samples on delete cascade,
  before json not null,
  after json not null,
  created_at timestamptz not null default now(),
  primary key (replay_id, sample_id)
);
create index on replay_results (sample_id);
