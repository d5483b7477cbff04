-- Rises with each change of a shop's workflows or tools, so that instances can cache them.
alter table shops
  add column workflows_version integer not null default 0,
  add column tools_version integer not null default 0;

alter table messages
  add column case_id uuid,
  add column proposal_id uuid;

alter table user_roles
  add column skills text[] not null default '{support}',
  add column available boolean not null default true,
  add column max_cases integer not null default 50;

create table workflows (
  shop_id text not null references shops on delete cascade,
  name text not null,
  version integer not null,
  enabled boolean not null default true,
  primary key (shop_id, name)
);

-- Never changed, as a case keeps the version that it began with.
create table workflow_versions (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  name text not null,
  version integer not null,
  yaml text not null,
  definition json not null,
  author text,
  created_at timestamptz not null default now(),
  unique (shop_id, name, version),
  foreign key (shop_id, name) references workflows on delete cascade
);

create table case_numbers (
  shop_id text primary key references shops on delete cascade,
  last integer not null
);

create table cases (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  number integer not null,
  -- Where the shopper last brought it up.
  conversation_id uuid not null references conversations on delete cascade,
  -- The last turn that did.
  turn_id uuid,
  version_id uuid not null references workflow_versions on delete cascade,
  state text not null,
  needs_review boolean not null default false,
  topic text not null,
  reference text,
  summary text not null,
  repeats integer not null default 0,
  -- What each tool last really returned.
  results json not null default '{}',
  team text,
  assignee_id uuid references users on delete set null,
  -- The `seq` of its last event, and of the one that entered its state.
  last_event integer not null default 0,
  entered integer not null default 0,
  due_at timestamptz,
  created_at timestamptz not null default now(),
  closed_at timestamptz,
  unique (shop_id, number)
);
create index on cases (conversation_id);
create index on cases (version_id);
create index on cases (shop_id, created_at, id);
create index on cases (due_at) where due_at is not null;
create index on cases (shop_id, assignee_id) where closed_at is null;

create table case_events (
  case_id uuid not null references cases on delete cascade,
  seq integer not null,
  type text not null check (type in (
    'opened', 'joined', 'moved', 'refused', 'timed_out', 'assigned',
    'action_queued', 'action_done', 'action_failed', 'result_noted'
  )),
  -- Of the request, timer or action behind it. Its later events have none.
  key text,
  actor text not null check (actor in ('engine', 'staff', 'shopper', 'model')),
  author text,
  data json not null,
  created_at timestamptz not null default clock_timestamp(),
  primary key (case_id, seq),
  unique (case_id, key)
);
