-- One sequence for all shops, so that a shop or tool made again under its old name repeats no number.
create sequence tool_versions as integer;

create table shop_tools (
  shop_id text not null references shops on delete cascade,
  name text not null,
  -- Not jsonb, which would reorder the parameters.
  contract json not null,
  revision integer not null default nextval('tool_versions'),
  -- Not hashed: signing needs the secret itself. The one before it signs too, for a while.
  secret text not null,
  old_secret text,
  old_secret_until timestamptz,
  -- A private URL that the server itself gave the tool. No route or command sets it.
  trusted_url text,
  primary key (shop_id, name)
);

-- A call that changes something, and waits for the shopper's press. Its id is the idempotency key.
create table proposals (
  id uuid primary key default gen_random_uuid(),
  shop_id text not null,
  conversation_id uuid not null,
  -- The shopper's message that led to it.
  message_id uuid not null,
  -- Whom it was made for. A sign-in can give the conversation to another visitor.
  visitor_id uuid not null,
  tool text not null,
  revision text not null,
  title json not null,
  labels json not null,
  input json not null,
  status text not null default 'open'
    check (status in ('open', 'running', 'done', 'failed', 'unknown', 'declined', 'expired')),
  result json,
  -- The service's own words for the shopper.
  refusal text,
  -- The advisory lock of the server that makes the call.
  instance bigint,
  -- When it expires or, once running, when the call must have ended.
  due_at timestamptz not null,
  created_at timestamptz not null default clock_timestamp(),
  foreign key (conversation_id, message_id) references messages on delete cascade
);
create index on proposals (conversation_id, message_id);
create index on proposals (due_at) where status = 'running';
