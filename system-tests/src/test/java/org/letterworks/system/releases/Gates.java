package org.letterworks.system.releases;

import static org.letterworks.system.releases.BlackBox.patiently;

/**
 * Stops a service at chosen writes, by triggers that wait, so that work which takes milliseconds can be caught half done.
 * The triggers change no row, and are dropped before the dump.
 *
 * <p>A gate is a regular expression over a write: {@code inbox} for an event, and {@code job STATUS KIND [STEP] REQUEST}
 * for a job that changes its status. A job that is not kept is deleted at its end, which counts as its success.
 */
final class Gates {
    /** Leaves all later jobs queued. */
    static final String CLAIMS = "^job running";

    /** Leaves all later events unread. */
    static final String EVENTS = "^inbox";

    private final Databases databases;

    Gates(Databases databases) {
        this.databases = databases;
        databases.services().forEach(service -> databases.execute(service, """
                create schema gates;
                create table gates.closed (pattern text);
                create function gates.pass() returns trigger language plpgsql as $$
                declare
                    fields jsonb := coalesce(to_jsonb(new), to_jsonb(old) || '{"status": "succeeded"}');
                    summary text := concat_ws(' ', tg_table_name,
                        fields->>'status', fields->>'kind', fields->>'step', fields->>'request');
                begin
                    while exists (select from gates.closed where summary ~* pattern) loop
                        perform pg_sleep(0.2);
                    end loop;
                    return coalesce(new, old);
                end $$;
                create trigger gate before update on job for each row when (old.status <> new.status)
                    execute function gates.pass();
                create trigger last_gate before delete on job for each row execute function gates.pass();
                create trigger gate before insert on inbox for each row execute function gates.pass();
                """));
    }

    /** The gate that leaves a job running, given its kind and whatever else tells it from others. */
    static String endOf(String job) {
        return "^job succeeded " + job;
    }

    void close(String service, String... gates) {
        for (String gate : gates) {
            databases.column(service, "insert into gates.closed values (?) returning pattern", gate);
        }
    }

    void open(String service, String gate) {
        databases.column(service, "delete from gates.closed where pattern = ? returning pattern", gate);
    }

    void awaitStopped(String service, int writes) {
        String stopped =
                "select pid from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'";
        patiently(writes + " stopped writes of " + service)
                .until(() -> databases.column(service, stopped).size() == writes);
    }

    void remove() {
        databases.services().forEach(service -> databases.execute(service, "drop schema gates cascade"));
    }
}
