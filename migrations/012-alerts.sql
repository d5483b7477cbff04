create table webhooks (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  url text not null,
  -- Not hashed: signing needs the secret itself.
  secret text not null,
  last_delivery json,
  created_at timestamptz not null default now()
);
create index on webhooks (shop_id);

-- What is still to be sent. A row is written with the change that it tells of.
create table outbox (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  conversation_id uuid references conversations on delete cascade,
  webhook_id uuid references webhooks on delete cascade,
  -- Which sender takes it, and what that sender needs.
  kind text not null,
  content json not null,
  -- An instance sends one row of a lane at a time, and lanes do not wait for each other.
  lane text not null,
  -- The instance that is sending it.
  instance bigint,
  attempts integer not null default 0,
  -- While an instance is sending it, the end of that instance's lease.
  due_at timestamptz not null default clock_timestamp(),
  created_at timestamptz not null default clock_timestamp()
);
create index on outbox (due_at);
create index on outbox (conversation_id);
create index on outbox (instance) where instance is not null;

-- The position of the last staff message that the shopper was emailed about.
alter table conversations add column emailed_position integer not null default 0;
