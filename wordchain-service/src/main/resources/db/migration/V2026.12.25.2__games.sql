-- expires_at changes with every move. It has no index, so that a move rewrites none.
create table game (
    id          text primary key,
    dataset_ids text[] not null,
    setup       text not null,
    words       text not null,
    turn        integer not null,
    bot_outcome text,
    expires_at  timestamptz not null
);
create index game_by_dataset on game using gin (dataset_ids);
