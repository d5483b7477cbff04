-- Opening hours and how long shoppers wait.
alter table shops add column service json not null default '{}';

alter table conversations
  -- Since when the shopper has been waiting for a person's reply. It stays set on a missed request.
  add column waiting_since timestamptz,
  add column missed boolean not null default false,
  add column assignee_id uuid references users on delete set null,
  -- How the shopper asked to be reached.
  add column contact text,
  -- The position of the last staff message that reached the shopper's page.
  add column delivered_position integer not null default 0;
create index on conversations (shop_id, waiting_since) where waiting_since is not null;
create index on conversations (assignee_id) where assignee_id is not null;

alter table messages
  -- The name that the shopper saw on a staff message.
  add column author text,
  -- On a notice: the form that the shopper may still fill in.
  add column asks text check (asks in ('contact', 'rating')),
  -- Of what people wrote, for the inbox's search.
  add column terms tsvector;
create index on messages (conversation_id) where asks is not null;
create index on messages using gin (terms) where terms is not null;

-- One spell of waiting for or talking to people.
create table handoffs (
  id bigint primary key generated always as identity,
  shop_id text not null,
  conversation_id uuid not null references conversations on delete cascade,
  -- Null when staff wrote unasked.
  requested_at timestamptz,
  replied_at timestamptz,
  ended_at timestamptz,
  ending text check (ending in ('released', 'left', 'lapsed', 'closed')),
  -- The shopper's, only while they wait: an answer by the AI counts against its limits.
  address text,
  -- Who replied last.
  user_id uuid references users on delete set null,
  score integer check (score between 1 and 5),
  comment text
);
create index on handoffs (conversation_id);
create unique index one_open_handoff on handoffs (conversation_id) where ended_at is null;

-- Apart from the messages, so that no query for a shopper or a model can come across one.
create table staff_notes (
  conversation_id uuid not null references conversations on delete cascade,
  id uuid not null,
  kind text not null check (kind in ('note', 'claimed', 'transferred')),
  author text not null,
  -- A transfer's is the name of the new holder.
  text text not null,
  created_at timestamptz not null default clock_timestamp(),
  primary key (conversation_id, id)
);

create table staff_reads (
  conversation_id uuid not null references conversations on delete cascade,
  user_id uuid not null references users on delete cascade,
  position integer not null,
  primary key (conversation_id, user_id)
);

create table saved_replies (
  shop_id text not null references shops on delete cascade,
  id uuid not null,
  title text not null,
  text text not null,
  primary key (shop_id, id)
);
