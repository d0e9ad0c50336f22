create table picture (
    id         text primary key,
    position   bigint generated always as identity,
    dataset_id text not null,
    word       text not null,
    media_type text not null,
    width      integer not null,
    height     integer not null,
    content    bytea not null,
    unique (dataset_id, word)
);
