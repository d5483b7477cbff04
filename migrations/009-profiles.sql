create table profiles (
  visitor_id uuid primary key references visitors on delete cascade,
  entries json not null
);

-- Kept apart from the profile, so that a lost or damaged one is not taken for a new customer's.
alter table visitors add column profile_checksum bytea;

create table removed_facts (
  visitor_id uuid not null references visitors on delete cascade,
  kind text not null,
  subject text not null,
  removed_at timestamptz not null default now()
);
create index on removed_facts (visitor_id);

-- Shoppers' messages whose facts are not in the profile yet.
create table unread_messages (
  conversation_id uuid not null,
  message_id uuid not null,
  read_by_rules boolean not null default false,
  model_tries integer not null default 0,
  primary key (conversation_id, message_id),
  foreign key (conversation_id, message_id) references messages on delete cascade
);

-- Null keeps conversations for good.
alter table shops add column keep_days integer check (keep_days > 0);
create index on conversations (shop_id, updated_at);
