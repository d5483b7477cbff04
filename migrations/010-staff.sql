create domain staff_role as text check (value in ('owner', 'operator', 'support'));

create table users (
  id uuid primary key default gen_random_uuid(),
  username text not null unique,
  -- What shoppers see.
  display_name text not null,
  password_hash text not null,
  disabled boolean not null default false,
  created_at timestamptz not null default now()
);

create table user_roles (
  user_id uuid not null references users on delete cascade,
  shop_id text not null references shops on delete cascade,
  role staff_role not null,
  primary key (user_id, shop_id)
);

create table staff_sessions (
  token_hash bytea primary key,
  user_id uuid not null references users on delete cascade,
  expires_at timestamptz not null
);
create index on staff_sessions (user_id);

alter table api_keys add column role staff_role not null default 'owner';

create trigger token_changed after update or delete on staff_sessions
  for each row execute function notify_token_changed();
create trigger token_changed after update or delete on api_keys
  for each row execute function notify_token_changed();

create table audit_entries (
  id bigint primary key generated always as identity,
  shop_id text not null references shops on delete cascade,
  -- A copy, so that the entry outlives its user or key.
  actor json not null,
  route text not null,
  resource json not null,
  -- Null until the request has been answered.
  status integer,
  created_at timestamptz not null default now()
);
create index on audit_entries (shop_id, id);
