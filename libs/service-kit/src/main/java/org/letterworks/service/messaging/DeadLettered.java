package org.letterworks.service.messaging;

import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.events.Event;
import org.letterworks.service.events.Topic;

/**
 * A dead letter, as it is listed and announced.
 *
 * @param valueBase64 the start of the record's value; all of it if {@code valueBytes} is at most 16 KiB
 */
@Topic("letterworks.dead-letter.v1")
public record DeadLettered(
        String id,
        String service,
        String topic,
        int partition,
        long offset,
        @Nullable String recordKey,
        String reason,
        Instant receivedAt,
        int valueBytes,
        String valueBase64)
        implements Event {
    private static final int SHOWN_BYTES = 16 * 1024;

    static DeadLettered of(DeadLetter letter, String service) {
        byte[] shown = Arrays.copyOf(letter.content, Math.min(letter.content.length, SHOWN_BYTES));
        return new DeadLettered(
                letter.id,
                service,
                letter.topic,
                letter.recordPartition,
                letter.recordOffset,
                letter.recordKey,
                letter.reason,
                letter.receivedAt,
                letter.content.length,
                Base64.getEncoder().encodeToString(shown));
    }

    @Override
    public String key() {
        return id;
    }

    @Override
    public List<String> datasetIds() {
        return List.of();
    }
}
