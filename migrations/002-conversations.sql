create table visitors (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  token_hash bytea not null unique,
  last_seen_at timestamptz not null default now(),
  created_at timestamptz not null default now()
);

create table conversations (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null references shops on delete cascade,
  visitor_id uuid not null references visitors on delete cascade,
  state text not null default 'ai' check (state in ('ai', 'waiting', 'human')),
  waiting_until timestamptz,
  -- The language of the shopper's last message, for notices.
  locale text not null,
  -- Rises with each new or changed message. Event streams resume from it.
  last_event integer not null default 0,
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now()
);
create index on conversations (visitor_id);
create index on conversations (waiting_until) where waiting_until is not null;

create table messages (
  conversation_id uuid not null references conversations on delete cascade,
  -- Shoppers choose their ids, so an id is unique only within its conversation.
  id uuid not null,
  shop_id text not null,
  -- The conversation's `last_event` when the message was added, and when it last changed.
  position integer not null,
  event integer not null,
  role text not null check (role in ('shopper', 'assistant', 'staff', 'system')),
  text text not null,
  cards json not null default '[]',
  page json,
  status text check (status in ('answering', 'answered', 'failed')),
  error json,
  reply_to uuid,
  channel text,
  created_at timestamptz not null default now(),
  primary key (conversation_id, id)
);
create index on messages (conversation_id, event);
create unique index one_reply_per_message on messages (conversation_id, reply_to)
  where reply_to is not null;

-- One attempt to answer a shopper's message.
create table turns (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  conversation_id uuid not null,
  message_id uuid not null,
  status text not null default 'running' check (status in ('running', 'answered', 'failed')),
  error_code text,
  -- The advisory lock that the server running this turn holds while it lives.
  instance bigint not null,
  catalog_version integer not null,
  -- The model's messages and each tool's result, in order.
  transcript json not null default '[]',
  steps json not null default '[]',
  started_at timestamptz not null default now(),
  deadline_at timestamptz not null,
  ended_at timestamptz,
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on turns (conversation_id, message_id);
create unique index one_running_turn on turns (conversation_id) where status = 'running';

-- Unlogged: losing a minute's counts in a crash is better than syncing each one.
create unlogged table rate_counters (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);
