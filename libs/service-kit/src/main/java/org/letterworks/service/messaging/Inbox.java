package org.letterworks.service.messaging;

import io.opentelemetry.api.trace.SpanKind;
import io.quarkus.arc.All;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.letterworks.contracts.events.Event;
import org.letterworks.messages.JobMessage.TopicNotRead;
import org.letterworks.service.deletion.Tombstones;
import org.letterworks.service.running.Traces;
import org.letterworks.service.storage.Digest;
import org.letterworks.service.storage.Sql;

/** Gives a record to its readers, in a transaction that also records the event's id, so that a repeat does nothing. */
@Startup
@Singleton
class Inbox {
    private final List<EventHandler<?>> handlers;
    private final List<EventWatcher> watchers;
    private final Map<String, Class<? extends Event>> typesByTopic;
    private final Sql database;
    private final Tombstones tombstones;
    private final Traces traces;
    private final Duration keptFor;

    Inbox(
            @All List<EventHandler<?>> handlers,
            @All List<EventWatcher> watchers,
            Sql database,
            Tombstones tombstones,
            Traces traces,
            @ConfigProperty(name = "mp.messaging.incoming.events.topics") Set<String> topics,
            @ConfigProperty(name = "letterworks.events.ids-kept-for", defaultValue = "P14D") Duration keptFor) {
        this.handlers = handlers;
        this.watchers = watchers;
        this.typesByTopic = Stream.<Class<? extends Event>>concat(
                        handlers.stream().map(EventHandler::type),
                        watchers.stream().flatMap(each -> each.types().stream()))
                .distinct()
                .collect(Collectors.toMap(CloudEvent::topicOf, type -> type));
        this.database = database;
        this.tombstones = tombstones;
        this.traces = traces;
        this.keptFor = keptFor;
        if (!topics.equals(typesByTopic.keySet())) {
            throw new IllegalStateException("The topics are " + topics + " but the handlers " + typesByTopic.keySet());
        }
    }

    void deliver(String topic, Map<String, String> headers, byte[] value) {
        Class<? extends Event> type = typesByTopic.get(topic);
        if (type == null) {
            throw new Envelope.Unreadable(new TopicNotRead(topic));
        }
        Envelope envelope = Envelope.open(headers, value);
        traces.within(
                "process " + topic, SpanKind.CONSUMER, envelope.traceParent(), () -> handle(topic, envelope, type));
    }

    private void handle(String topic, Envelope envelope, Class<? extends Event> type) {
        Event event = envelope.dataAs(type);
        QuarkusTransaction.joiningExisting().run(() -> {
            if (tombstones.tryHold(event.datasetIds()).isEmpty() && isFirst(topic, envelope)) {
                handlers.forEach(handler -> offer(event, handler));
                watchers.stream()
                        .filter(watcher -> watcher.types().contains(type))
                        .forEach(watcher -> watcher.saw(event, envelope.structured(event)));
            }
        });
    }

    private static <E extends Event> void offer(Event event, EventHandler<E> handler) {
        if (handler.type().isInstance(event)) {
            handler.handle(handler.type().cast(event));
        }
    }

    private boolean isFirst(String topic, Envelope envelope) {
        String digest = Digest.of(topic, envelope.source(), envelope.id());
        return database.update("insert into inbox (event_digest) values (?) on conflict do nothing", digest) == 1;
    }

    @Scheduled(every = "1h", delayed = "1m")
    void forgetOld() {
        database.update("delete from inbox where received_at < ?", Instant.now().minus(keptFor));
    }
}
