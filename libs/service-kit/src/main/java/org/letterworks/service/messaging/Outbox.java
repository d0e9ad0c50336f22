package org.letterworks.service.messaging;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.letterworks.contracts.events.Event;
import org.letterworks.service.running.Traces;
import org.letterworks.service.storage.Sql;
import org.letterworks.service.storage.StoredJson;

/** Saves an event in the transaction of the change that it reports. It is sent, at least once, after the commit. */
@Singleton
public class Outbox {
    record Written() {}

    private final Sql database;
    private final String service;
    private final jakarta.enterprise.event.Event<Written> written;

    Outbox(
            Sql database,
            @ConfigProperty(name = "quarkus.application.name") String service,
            jakarta.enterprise.event.Event<Written> written) {
        this.database = database;
        this.service = service;
        this.written = written;
    }

    @Transactional(TxType.MANDATORY)
    public void publish(Event event) {
        CloudEvent envelope = CloudEvent.of(event, service, Traces.current());
        database.update(
                "insert into outbox (topic, record_key, envelope, trace_parent, created_at, send_after) values (?, ?, ?, ?, ?, 'epoch')",
                envelope.type(),
                envelope.subject(),
                StoredJson.write(envelope),
                envelope.traceparent(),
                envelope.time());
        written.fire(new Written());
    }
}
