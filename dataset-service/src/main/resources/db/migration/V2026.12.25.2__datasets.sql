create table dataset (
    id          text primary key,
    position    bigint generated always as identity unique,
    name        text,
    alphabet    text not null,
    report      text not null,
    pipeline    text not null,
    has_weights boolean not null,
    has_glosses boolean not null,
    created_at  timestamptz not null
);

-- A dataset never changes and is mostly read whole, so its words and report rows are kept as gzipped runs of JSON.
-- A million words are 500 rows here. Chunk -1 of a series is its index.
create table dataset_chunk (
    dataset_id text not null references dataset on delete cascade,
    series     text not null,
    number     integer not null,
    content    bytea not null,
    primary key (dataset_id, series, number)
);
alter table dataset_chunk alter column content set storage external;

create table pipeline (
    dataset_id  text primary key references dataset on delete cascade,
    ended_steps text not null,
    started_at  timestamptz not null,
    finished_at timestamptz
);
create index pipeline_unfinished on pipeline (started_at) where finished_at is null;

create table submission (
    id          text primary key,
    dataset_id  text not null unique,
    parts       integer not null,
    form        text not null,
    request     text,
    complete    boolean not null,
    received_at timestamptz not null
);

-- The content goes once the list is imported. The digest stays, to tell a repeat from another list under the same id.
create table submission_part (
    submission_id text not null references submission on delete cascade,
    number        integer not null,
    digest        text not null,
    content       bytea,
    primary key (submission_id, number)
);
