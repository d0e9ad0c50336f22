package org.letterworks.service.storage;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;

/** Makes transactions take turns, across replicas, over something that has no row to lock. */
@Singleton
public class Locks {
    private final Sql database;

    Locks(Sql database) {
        this.database = database;
    }

    /** Waits for the name, and holds it until this transaction ends. */
    @Transactional(TxType.MANDATORY)
    public void take(String name) {
        database.finds("select from pg_advisory_xact_lock(hashtextextended(?, 0))", name);
    }
}
