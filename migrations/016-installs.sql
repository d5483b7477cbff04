-- When a chat was last opened on a page of each listed origin.
create table installs (
  shop_id text not null references shops on delete cascade,
  origin text not null,
  seen_at timestamptz not null default now(),
  primary key (shop_id, origin)
);
