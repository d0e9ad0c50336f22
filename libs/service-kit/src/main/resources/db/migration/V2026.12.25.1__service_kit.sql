-- JSON is kept as text: it is never queried, and jsonb would reorder it.

create table job (
    id               text primary key,
    position         bigint generated always as identity,
    kind             text not null,
    dataset_ids      text[] not null,
    step             text,
    once_key         text unique,
    background       boolean not null,
    memory_bytes     bigint not null,
    status           text not null,
    progress         double precision not null,
    note             text,
    request          text not null,
    result           text,
    error            text,
    cancel_requested boolean not null,
    woken            boolean not null,
    run_after        timestamptz not null,
    lease            text,
    crashes          integer not null,
    trace_parent     text,
    created_at       timestamptz not null,
    started_at       timestamptz,
    finished_at      timestamptz
);
create index job_queue on job (background, position) where finished_at is null;
create index job_by_kind on job (kind, position);
create index job_by_dataset on job using gin (dataset_ids);

create table job_attachment (
    job_id  text not null references job on delete cascade,
    name    text not null,
    content bytea not null,
    primary key (job_id, name)
);

create table outbox (
    id           bigint generated always as identity primary key,
    topic        text not null,
    record_key   text not null,
    envelope     text not null,
    trace_parent text,
    created_at   timestamptz not null,
    send_after   timestamptz not null
);

create table inbox (
    event_digest text primary key,
    received_at  timestamptz not null default now()
);
create index inbox_by_age on inbox (received_at);

create table dead_letter (
    id               text primary key,
    position         bigint generated always as identity,
    topic            text not null,
    record_partition integer not null,
    record_offset    bigint not null,
    record_key       text,
    headers          text not null,
    content          bytea not null,
    reason           text not null,
    received_at      timestamptz not null
);

create table tombstone (
    dataset_id text primary key,
    deleted_at timestamptz not null default now()
);

create table idempotent_request (
    key_digest  text primary key,
    fingerprint text not null,
    dataset_ids text[] not null default '{}',
    status      integer,
    location    text,
    body        text,
    created_at  timestamptz not null default now()
);
create index idempotent_request_by_age on idempotent_request (created_at);
