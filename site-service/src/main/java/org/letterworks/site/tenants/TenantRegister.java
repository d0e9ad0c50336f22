package org.letterworks.site.tenants;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.letterworks.contracts.access.Role;
import org.letterworks.contracts.access.TenantChanged;
import org.letterworks.contracts.access.TenantLimits;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.api.Page;
import org.letterworks.contracts.site.Tenant;
import org.letterworks.http.Problem;
import org.letterworks.messages.SiteMessage.DefaultTenantStays;
import org.letterworks.messages.SiteMessage.TenantIdTaken;
import org.letterworks.service.access.Caller;
import org.letterworks.service.access.Callers;
import org.letterworks.service.api.Paging;
import org.letterworks.service.running.DatabaseGauges;
import org.letterworks.service.storage.Locks;
import org.letterworks.service.storage.StoredJson;
import org.letterworks.service.tenants.Limits;
import org.letterworks.service.tenants.Tenants;
import org.letterworks.site.audit.AuditLog;

/** The tenants' rows. Each change is announced to the other services in its transaction. */
@Singleton
public class TenantRegister {
    private final Tenants tenants;
    private final Callers callers;
    private final AuditLog log;
    private final Locks locks;

    TenantRegister(Tenants tenants, Callers callers, AuditLog log, Locks locks) {
        this.locks = locks;
        this.tenants = tenants;
        this.callers = callers;
        this.log = log;
    }

    void measure(@Observes StartupEvent event, DatabaseGauges gauges, MeterRegistry meters) {
        gauges.gauge(
                        "letterworks.tenants",
                        () -> QuarkusTransaction.requiringNew().call(() -> StoredTenant.count()))
                .description("Tenants, with the default one")
                .register(meters);
    }

    /**
     * The tenant that the caller names, or else her own. Until the transaction ends it cannot be deleted, and nobody else
     * can add to it, so a count of what it has stays true.
     */
    @Transactional(TxType.MANDATORY)
    public String hold(@Nullable String named) {
        String id = named == null ? callers.current().tenantId() : named;
        return find(id, LockModeType.PESSIMISTIC_WRITE).id;
    }

    /** Whose things a listing shows: the tenant that the caller names, or else her own; for an admin, all (null). */
    @Transactional
    public @Nullable String listed(@Nullable String named) {
        if (named != null) {
            return find(named, LockModeType.NONE).id;
        }
        Caller caller = callers.current();
        return caller.role().includes(Role.ADMIN) ? null : caller.tenantId();
    }

    @Transactional
    Tenant make(String id, String name, TenantLimits limits) {
        // Two admins may choose one id at once.
        locks.take("new tenant " + id);
        if (StoredTenant.count("id", id) > 0 || tenants.stored(id).isPresent()) {
            throw Problem.conflict(new TenantIdTaken(id)).about("id", List.of());
        }
        StoredTenant tenant = new StoredTenant(id, name, limits, log.who());
        tenant.persist();
        announce(tenant, false);
        log.note("made the tenant", id);
        return shown(tenant);
    }

    @Transactional
    Tenant get(String id) {
        return shown(find(id, LockModeType.NONE));
    }

    @Transactional
    Page<Tenant> list(Paging paging) {
        List<StoredTenant> rows = StoredTenant.find(
                        "position > ?1 order by position", paging.position().orElse(0))
                .range(0, paging.limit())
                .list();
        return paging.page(rows, tenant -> tenant.position, this::shown);
    }

    @Transactional
    Tenant change(String id, @Nullable String name, @Nullable TenantLimits limits) {
        StoredTenant tenant = find(id, LockModeType.PESSIMISTIC_WRITE);
        if (name != null && !name.equals(tenant.name)) {
            tenant.name = name;
            log.note("renamed the tenant", id);
        }
        if (limits != null && !limits.equals(tenant.ownLimits())) {
            tenant.limits = StoredJson.write(limits);
            announce(tenant, false);
            log.note("set the limits " + tenant.limits, id);
        }
        return shown(tenant);
    }

    /** Its keys and webhooks go with its row, and the other services delete theirs when they hear. */
    @Transactional
    void delete(String id) {
        if (id.equals(Ids.DEFAULT_TENANT)) {
            throw Problem.conflict(new DefaultTenantStays());
        }
        StoredTenant tenant = find(id, LockModeType.PESSIMISTIC_WRITE);
        announce(tenant, true);
        tenant.delete();
        log.note("deleted the tenant", id);
    }

    private void announce(StoredTenant tenant, boolean deleted) {
        tenants.announce(new TenantChanged(tenant.id, ++tenant.revision, tenant.ownLimits(), deleted));
    }

    private StoredTenant find(String id, LockModeType lock) {
        Optional<StoredTenant> found = Ids.isTenant(id) && callers.current().manages(id)
                ? StoredTenant.findByIdOptional(id, lock)
                : Optional.empty();
        return found.orElseThrow(() -> Problem.notFound("tenant", id));
    }

    private Tenant shown(StoredTenant tenant) {
        Limits inForce = tenants.limitsOf(tenant.id);
        return new Tenant(
                tenant.id,
                tenant.name,
                tenant.ownLimits(),
                new TenantLimits(inForce.words(), inForce.unfinishedJobs(), inForce.requestsPerSecond()),
                tenant.createdAt,
                tenant.createdBy);
    }
}
