package org.letterworks.service.idempotency;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.messages.ApiMessage.IdempotencyKeyReused;
import org.letterworks.service.deletion.DatasetPurge;
import org.letterworks.service.deletion.TenantPurge;
import org.letterworks.service.storage.Sql;

/** The table of first answers. */
@ApplicationScoped
public class StoredAnswers {
    /** Cuts a repeated request short. */
    public static final class Replay extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient Response answer;

        private Replay(Response answer) {
            super(null, null, false, false);
            this.answer = answer;
        }
    }

    private record Row(
            String fingerprint, int status, @Nullable String location, String body) {}

    private final Sql database;
    private final ObjectMapper json;
    private final Duration keptFor;

    StoredAnswers(
            Sql database,
            ObjectMapper json,
            @ConfigProperty(name = "letterworks.idempotency.kept-for", defaultValue = "24h") Duration keptFor) {
        this.database = database;
        this.json = json;
        this.keptFor = keptFor;
    }

    /** Throws the first answer to this key, if there is one. */
    void replayAny(KeyedRequest request) {
        Row first = find(request.keyDigest);
        if (first == null) {
            return;
        }
        if (!first.fingerprint.equals(request.fingerprint)) {
            throw Problem.unprocessable(new IdempotencyKeyReused());
        }
        throw new Replay(Response.status(first.status)
                .header(HttpHeaders.LOCATION, first.location)
                .header("Idempotent-Replayed", "true")
                .type(MediaType.APPLICATION_JSON_TYPE.withCharset("UTF-8"))
                .entity(request.form.restore(first.body))
                .build());
    }

    /** Refuses if the key has an answer, once any transaction that is storing one has ended. */
    void add(KeyedRequest request, RestResponse<?> answer, Collection<String> datasetIds)
            throws JsonProcessingException {
        int added = database.update(
                "insert into idempotent_request (key_digest, fingerprint, status, location, body, dataset_ids,"
                        + " tenant_id) values (?, ?, ?, ?, ?, ?, ?) on conflict do nothing",
                request.keyDigest,
                request.fingerprint,
                answer.getStatus(),
                answer.getHeaderString(HttpHeaders.LOCATION),
                json.writeValueAsString(request.form.shorten(answer.getEntity())),
                datasetIds.toArray(String[]::new),
                request.tenantId);
        if (added == 0) {
            throw Problem.unprocessable(new IdempotencyKeyReused());
        }
    }

    @ServerExceptionMapper
    public Response replay(Replay replay) {
        return replay.answer;
    }

    void purge(@Observes DatasetPurge purge) {
        database.update("delete from idempotent_request where ? = any(dataset_ids)", purge.datasetId());
    }

    /** The answer to the admin who made the tenant holds its name, and goes too. */
    void purge(@Observes TenantPurge purge) {
        database.update(
                "delete from idempotent_request where tenant_id = ? or location = ?",
                purge.tenantId(),
                "/v1/tenants/" + purge.tenantId());
    }

    @Scheduled(every = "1h", delayed = "1m")
    void forgetOld() {
        database.update(
                "delete from idempotent_request where created_at < ?",
                Instant.now().minus(keptFor));
    }

    private @Nullable Row find(String keyDigest) {
        return database.first(
                        "select fingerprint, status, location, body from idempotent_request where key_digest = ?",
                        row -> new Row(row.getString(1), row.getInt(2), row.getString(3), row.getString(4)),
                        keyDigest)
                .orElse(null);
    }
}
