package org.letterworks.service.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.reactive.messaging.MutinyEmitter;
import io.smallrye.reactive.messaging.kafka.api.OutgoingKafkaRecordMetadata;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.running.DatabaseGauges;
import org.letterworks.service.running.Loop;
import org.letterworks.service.running.Traces;
import org.letterworks.service.storage.Sql;

/**
 * Moves events from the outbox to Kafka. Ids are not in commit order, so there is no cursor: a relay reserves the oldest
 * rows for a while, and deletes each once the broker has acknowledged it. No transaction stays open while Kafka is down.
 */
@Singleton
class OutboxRelay {
    private static final int BATCH = 100;
    private static final Duration RESERVED_FOR = Duration.ofSeconds(10);

    /** Between two batches, so that a class's events share the cost of one. An event that comes alone does not wait. */
    private static final Duration GATHERING = Duration.ofMillis(100);

    private record Entry(
            long id,
            String topic,
            String recordKey,
            String envelope,
            @Nullable String traceParent) {}

    private final MutinyEmitter<String> kafka;
    private final Sql database;
    private final Traces traces;
    private final Loop loop = new Loop("outbox-relay", Duration.ofSeconds(1), this::relay);

    OutboxRelay(@Channel("outbox") MutinyEmitter<String> kafka, Sql database, Traces traces) {
        this.kafka = kafka;
        this.database = database;
        this.traces = traces;
    }

    void start(
            @Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) StartupEvent event,
            DatabaseGauges gauges,
            MeterRegistry meters) {
        gauges.gauge("letterworks.outbox.age", this::secondsOfOldest)
                .description("Age of the oldest event that Kafka has not acknowledged")
                .baseUnit("seconds")
                .register(meters);
        loop.start();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        loop.stop();
    }

    void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) Outbox.Written written) {
        loop.wake();
    }

    private boolean relay() {
        List<Entry> batch = reserve();
        List<CompletableFuture<Long>> sends = batch.stream().map(this::send).toList();
        List<Long> sent = new ArrayList<>();
        CompletionException refusal = null;
        for (CompletableFuture<Long> send : sends) {
            try {
                sent.add(send.join());
            } catch (CompletionException e) {
                refusal = e;
            }
        }
        if (!sent.isEmpty()) {
            database.update("delete from outbox where id = any(?)", (Object) sent.toArray(Long[]::new));
        }
        if (refusal != null) {
            throw refusal;
        }
        if (!batch.isEmpty() && batch.size() < BATCH) {
            LockSupport.parkNanos(GATHERING.toNanos());
        }
        return batch.size() == BATCH;
    }

    private List<Entry> reserve() {
        Instant now = Instant.now();
        return database.list(
                """
                with due as (select id from outbox where send_after <= ? order by id limit ? for update skip locked),
                    reserved as (update outbox set send_after = ? from due where outbox.id = due.id returning outbox.*)
                select id, topic, record_key, envelope, trace_parent from reserved order by id""",
                row -> new Entry(
                        row.getLong(1), row.getString(2), row.getString(3), row.getString(4), row.getString(5)),
                now,
                BATCH,
                now.plus(RESERVED_FOR));
    }

    private CompletableFuture<Long> send(Entry entry) {
        Span span = traces.start("send " + entry.topic, SpanKind.PRODUCER, entry.traceParent);
        RecordHeaders headers = new RecordHeaders();
        headers.add("content-type", CloudEvent.MEDIA_TYPE.getBytes(UTF_8));
        String traceParent = Traces.parentOf(span);
        if (traceParent != null) {
            headers.add(Traces.HEADER, traceParent.getBytes(UTF_8));
        }
        Message<String> message = Message.of(entry.envelope)
                .addMetadata(OutgoingKafkaRecordMetadata.<String>builder()
                        .withTopic(entry.topic)
                        .withKey(entry.recordKey)
                        .withHeaders(headers)
                        .build());
        return kafka.sendMessage(message)
                .replaceWith(entry.id)
                .eventually(() -> span.end())
                .subscribeAsCompletionStage();
    }

    private double secondsOfOldest() {
        return database.first(
                        "select created_at from outbox order by created_at limit 1",
                        row -> row.getTimestamp(1).toInstant())
                .map(oldest -> Duration.between(oldest, Instant.now()).toMillis() / 1000.0)
                .orElse(0.0);
    }
}
