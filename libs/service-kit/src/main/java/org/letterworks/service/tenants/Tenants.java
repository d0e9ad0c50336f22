package org.letterworks.service.tenants;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Optional;
import org.letterworks.contracts.access.TenantChanged;
import org.letterworks.contracts.api.Ids;
import org.letterworks.http.Problem;
import org.letterworks.messages.AccessMessage.UnknownTenant;
import org.letterworks.service.deletion.TenantPurge;
import org.letterworks.service.messaging.EventHandler;
import org.letterworks.service.messaging.Outbox;
import org.letterworks.service.storage.Locks;
import org.letterworks.service.storage.Sql;
import org.letterworks.service.storage.StoredJson;

/** The tenants that this service has heard of, with their limits. */
@Singleton
public class Tenants implements EventHandler<TenantChanged> {
    private final Sql database;
    private final Locks locks;
    private final Outbox outbox;
    private final SiteService site;
    private final Event<TenantPurge> purges;
    private final Limits usual;

    Tenants(
            Sql database,
            Locks locks,
            Outbox outbox,
            SiteService site,
            Event<TenantPurge> purges,
            TenantSettings settings) {
        this.database = database;
        this.locks = locks;
        this.outbox = outbox;
        this.site = site;
        this.purges = purges;
        this.usual = new Limits(settings.words(), settings.unfinishedJobs(), settings.requestsPerSecond());
    }

    /** For site-service: stores the change here, and tells the other services. */
    @Transactional(TxType.MANDATORY)
    public void announce(TenantChanged tenant) {
        handle(tenant);
        outbox.publish(tenant);
    }

    @Override
    public Class<TenantChanged> type() {
        return TenantChanged.class;
    }

    @Override
    @Transactional
    public void handle(TenantChanged tenant) {
        lock(tenant.tenantId());
        database.update("""
                        insert into known_tenant as known (id, version, deleted, state) values (?, ?, ?, ?)
                        on conflict (id) do update
                        set version = excluded.version, deleted = excluded.deleted, state = excluded.state
                        where not known.deleted and (excluded.deleted or excluded.version > known.version)""", tenant.tenantId(), tenant.version(), tenant.deleted(), StoredJson.write(tenant));
        if (tenant.deleted()) {
            purges.fire(new TenantPurge(tenant.tenantId()));
        }
    }

    /** The last that was heard of it, which may be its deletion. */
    public Optional<TenantChanged> stored(String id) {
        if (!Ids.isTenant(id)) {
            return Optional.empty();
        }
        return database.first(
                "select state from known_tenant where id = ?",
                row -> StoredJson.read(row.getString(1), TenantChanged.class),
                id);
    }

    public boolean isDeleted(String id) {
        return stored(id).filter(TenantChanged::deleted).isPresent();
    }

    public List<String> deleted() {
        return database.list("select id from known_tenant where deleted", row -> row.getString(1));
    }

    public Limits limitsOf(String id) {
        return limitsOf(id, stored(id));
    }

    /**
     * The limits of a tenant that exists. It asks site-service about one that it has not heard of, so no transaction
     * may be open. Where none is deployed, any tenant that a token or a submission names exists.
     */
    public Optional<Limits> find(String id) {
        Optional<TenantChanged> known = stored(id);
        if (known.isEmpty() && site.isDeployed() && !id.equals(Ids.DEFAULT_TENANT)) {
            known = site.ask(TenantChanged.PATH, id, TenantChanged.class);
            if (known.isEmpty()) {
                return Optional.empty();
            }
            handle(known.get());
        }
        return known.filter(TenantChanged::deleted).isPresent() ? Optional.empty() : Optional.of(limitsOf(id, known));
    }

    /**
     * Keeps the tenant from being deleted, and from being held by another, until this transaction ends. So what the
     * transaction adds is counted against the limits, and is there to be purged.
     *
     * @throws Problem 404 if it is deleted already
     */
    @Transactional(TxType.MANDATORY)
    public Limits hold(String id) {
        if (id.equals(Ids.DEFAULT_TENANT) && limitsOf(id).equals(Limits.NONE)) {
            return Limits.NONE;
        }
        lock(id);
        Optional<TenantChanged> known = stored(id);
        if (known.filter(TenantChanged::deleted).isPresent()) {
            throw Problem.of(404, new UnknownTenant(id));
        }
        return limitsOf(id, known);
    }

    private Limits limitsOf(String id, Optional<TenantChanged> known) {
        Limits unlessSet = id.equals(Ids.DEFAULT_TENANT) ? Limits.NONE : usual;
        return known.map(tenant -> unlessSet.overriddenBy(tenant.limits())).orElse(unlessSet);
    }

    private void lock(String id) {
        locks.take("tenant " + id);
    }
}
