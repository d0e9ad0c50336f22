package org.letterworks.evaluation.experiments;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A design that a running experiment has asked for. The row goes with its job, and so with a deleted dataset. */
@Entity
@Table(name = "fold_task")
class FoldTask extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String experimentId;
    int number;

    /** The {@code FoldDesignFinished} event, once it has come. */
    @Nullable
    String answer;

    /** The {@link ScoredFold}, kept so that the experiment scores each answer once however often it wakes. */
    @Nullable
    String scored;

    FoldTask() {}

    FoldTask(String experimentId, int number) {
        this.experimentId = experimentId;
        this.number = number;
    }
}
