package org.letterworks.service.tenants;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.regex.Pattern;
import org.letterworks.contracts.access.KeyChanged;
import org.letterworks.contracts.api.Ids;
import org.letterworks.service.deletion.TenantPurge;
import org.letterworks.service.messaging.EventHandler;
import org.letterworks.service.messaging.Outbox;
import org.letterworks.service.storage.Sql;
import org.letterworks.service.storage.StoredJson;

/** The keys that site-service made, as far as this service has heard of them, known by their digests alone. */
@Singleton
public class IssuedKeys implements EventHandler<KeyChanged> {
    private static final String PREFIX = "lwk_";
    private static final int SECRET_BYTES = 32;
    private static final Pattern FORM = Pattern.compile(PREFIX + "[\\w-]{43}");
    private static final SecureRandom RANDOM = new SecureRandom();
    /** Until then an expired key is refused as such, and not as unknown. */
    private static final Duration KEPT_AFTER_EXPIRY = Duration.ofDays(30);

    private final Sql database;
    private final Outbox outbox;
    private final SiteService site;
    private final Tenants tenants;

    IssuedKeys(Sql database, Outbox outbox, SiteService site, Tenants tenants) {
        this.database = database;
        this.outbox = outbox;
        this.site = site;
        this.tenants = tenants;
    }

    /** Its form tells it from a key in the settings and from a token, so that only such a key is ever looked up. */
    public static String newSecret() {
        byte[] random = new byte[SECRET_BYTES];
        RANDOM.nextBytes(random);
        return PREFIX + Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    }

    static boolean couldBeOne(String secret) {
        return FORM.matcher(secret).matches();
    }

    /** For site-service: stores the change here, and tells the other services. */
    @Transactional(TxType.MANDATORY)
    public void announce(KeyChanged key) {
        handle(key);
        outbox.publish(key);
    }

    @Override
    public Class<KeyChanged> type() {
        return KeyChanged.class;
    }

    @Override
    public void handle(KeyChanged key) {
        if (tenants.isDeleted(key.tenantId())) {
            return;
        }
        database.update("""
                        insert into known_key as known (digest, tenant_id, withdrawn, expires_at, state)
                        values (?, ?, ?, ?, ?)
                        on conflict (digest) do update
                        set withdrawn = excluded.withdrawn, expires_at = excluded.expires_at, state = excluded.state
                        where not known.withdrawn""", key.digest(), key.tenantId(), key.withdrawn(), key.expiresAt(), StoredJson.write(key));
    }

    /** The last that was heard of it, which may be its withdrawal. */
    public Optional<KeyChanged> stored(String digest) {
        if (!Ids.isWellFormed(digest)) {
            return Optional.empty();
        }
        return database.first(
                "select state from known_key where digest = ?",
                row -> StoredJson.read(row.getString(1), KeyChanged.class),
                digest);
    }

    /** As {@link #stored}, but asks site-service about a key that it has not heard of. */
    Optional<KeyChanged> find(String digest) {
        return stored(digest)
                .or(() -> site.ask(KeyChanged.PATH, digest, KeyChanged.class).flatMap(told -> {
                    handle(told);
                    return stored(digest);
                }));
    }

    void purge(@Observes TenantPurge purge) {
        database.update("delete from known_key where tenant_id = ?", purge.tenantId());
    }

    @Scheduled(every = "1h", delayed = "1m")
    void forgetExpired() {
        database.update(
                "delete from known_key where expires_at < ?", Instant.now().minus(KEPT_AFTER_EXPIRY));
    }
}
