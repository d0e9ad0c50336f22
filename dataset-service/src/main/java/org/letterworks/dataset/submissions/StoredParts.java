package org.letterworks.dataset.submissions;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;

/** The parts of submissions. They go round the entity manager's cache, which would hold a whole file. */
@Singleton
class StoredParts {

    record Received(long parts, long bytes) {}

    private final EntityManager database;

    StoredParts(EntityManager database) {
        this.database = database;
    }

    /** Makes the parts of one submission take turns, even before its row exists. */
    void lock(String submissionId) {
        query("select 1 from pg_advisory_xact_lock(hashtextextended(?1, 1))", submissionId)
                .getSingleResult();
    }

    Optional<String> digest(String submissionId, int number) {
        List<?> found = query(
                        "select digest from submission_part where submission_id = ?1 and number = ?2",
                        submissionId,
                        number)
                .getResultList();
        return found.stream().map(String.class::cast).findFirst();
    }

    void add(String submissionId, Part part) {
        query(
                        "insert into submission_part (submission_id, number, digest, content) values (?1, ?2, ?3, ?4)",
                        submissionId,
                        part.number,
                        part.digest(),
                        part.bytes)
                .executeUpdate();
    }

    Received received(String submissionId) {
        Object[] sums = (Object[]) query(
                        "select count(*), coalesce(sum(octet_length(content)), 0) from submission_part where submission_id = ?1",
                        submissionId)
                .getSingleResult();
        return new Received(((Number) sums[0]).longValue(), ((Number) sums[1]).longValue());
    }

    @Transactional
    byte[] content(String submissionId, int number) {
        return (byte[]) query(
                        "select content from submission_part where submission_id = ?1 and number = ?2",
                        submissionId,
                        number)
                .getSingleResult();
    }

    void forgetContent(String submissionId) {
        query("update submission_part set content = null where submission_id = ?1", submissionId)
                .executeUpdate();
    }

    private Query query(String sql, Object... parameters) {
        Query query = database.createNativeQuery(sql);
        for (int i = 0; i < parameters.length; i++) {
            query.setParameter(i + 1, parameters[i]);
        }
        return query;
    }
}
