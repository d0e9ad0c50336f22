package org.letterworks.service.messaging;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.storage.StoredJson;

/** An event that the broker has not yet acknowledged. */
@Entity
@Table(name = "outbox")
class OutboxEntry extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String topic;
    String recordKey;
    String envelope;

    @Nullable
    String traceParent;

    Instant createdAt;
    Instant sendAfter;

    OutboxEntry() {}

    OutboxEntry(CloudEvent event) {
        topic = event.type();
        recordKey = event.subject();
        envelope = StoredJson.write(event);
        traceParent = event.traceparent();
        createdAt = event.time();
        sendAfter = Instant.EPOCH;
    }
}
