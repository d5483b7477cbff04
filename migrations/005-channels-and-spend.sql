alter table shops
  add column channel text not null default 'production',
  add column previous_channel text,
  add column daily_tokens integer not null default 5000000;

alter table messages
  add column comparison boolean not null default false,
  add column offers_person boolean not null default false;

alter table turns
  add column documents_version integer not null default 0,
  -- What the turn's tools returned, which later replies may still state.
  add column facts json not null default '{"productIds": [], "passages": []}';

create table model_calls (
  id bigint primary key generated always as identity,
  shop_id text not null references shops on delete cascade,
  -- No foreign key: what was spent outlives its conversation.
  turn_id uuid,
  channel text not null,
  model text not null,
  input_tokens integer not null,
  cached_tokens integer not null,
  output_tokens integer not null,
  -- The service reported no usage.
  estimated boolean not null,
  cost numeric,
  created_at timestamptz not null default now()
);
create index on model_calls (shop_id, created_at);

-- A UTC day's tokens, spent or set aside, of the whole shop, one visitor or one address.
create table spend_counters (
  day date not null,
  shop_id text not null references shops on delete cascade,
  spender text not null,
  tokens bigint not null,
  primary key (day, shop_id, spender)
);
