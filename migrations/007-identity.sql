-- A visitor is a person, who may hold several tokens.
alter table visitors
  drop column token_hash,
  drop column last_seen_at,
  -- Who vouches for the subject: the shop's backend, or a shopper account. Null when anonymous.
  add column issuer text check (issuer in ('shop', 'account')),
  add column subject text,
  add column claims json not null default '{}',
  add check ((issuer is null) = (subject is null)),
  add unique (shop_id, issuer, subject);

create table identity_secrets (
  id text primary key,
  shop_id text not null references shops on delete cascade,
  -- Not hashed: checking a signature needs the secret itself.
  secret text not null,
  created_at timestamptz not null default now(),
  last_used_at timestamptz
);

create table shopper_accounts (
  shop_id text not null references shops on delete cascade,
  username text not null,
  display_name text not null,
  password_hash text not null,
  disabled boolean not null default false,
  created_at timestamptz not null default now(),
  primary key (shop_id, username)
);

create table visitor_tokens (
  token_hash bytea primary key,
  visitor_id uuid not null references visitors on delete cascade,
  -- The secret that signed the identity. Retiring it ends the token.
  secret_id text references identity_secrets on delete cascade,
  expires_at timestamptz not null
);
create index on visitor_tokens (visitor_id);
create index on visitor_tokens (expires_at);

-- Tells every instance to look again at the streams that a token holds open.
create function notify_token_changed() returns trigger language plpgsql as $$
begin
  perform pg_notify('token_changed', encode(old.token_hash, 'hex'));
  return null;
end $$;

create trigger token_changed after update or delete on visitor_tokens
  for each row execute function notify_token_changed();
