create table fold_task (
    id            bigint generated always as identity primary key,
    experiment_id text    not null references job (id) on delete cascade,
    number        integer not null,
    answer        text,
    scored        text,
    unique (experiment_id, number)
);
