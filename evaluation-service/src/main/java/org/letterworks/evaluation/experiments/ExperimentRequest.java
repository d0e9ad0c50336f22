package org.letterworks.evaluation.experiments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.spelling.Lengths;
import org.letterworks.cubes.spelling.Vocabulary;
import org.letterworks.cubes.validation.Folds;
import org.letterworks.service.datasets.Datasets;
import org.letterworks.service.events.FoldDesignRequested.Task;

/**
 * A cross-validation of methods and cube counts. The constructor fills in the defaults that are not settings.
 *
 * @param datasetId a list to deal into {@code folds} folds by {@code seed}
 * @param foldDatasetIds in its place, a dataset for each fold
 * @param seconds the cap on each design, as {@code steps} is
 */
public record ExperimentRequest(
        @Nullable String datasetId,
        @Nullable List<String> foldDatasetIds,
        Integer folds,
        Long seed,
        List<String> methods,
        List<Integer> cubeCounts,
        @Nullable Integer minLength,
        @Nullable Integer maxLength,
        @Nullable Long steps,
        @Nullable Double seconds) {

    public ExperimentRequest {
        folds = requireNonNullElse(folds, foldDatasetIds == null ? 5 : foldDatasetIds.size());
        seed = requireNonNullElse(seed, 1L);
        methods = requireNonNullElse(methods, List.of("lf", "vl", "search"));
        cubeCounts = requireNonNullElse(cubeCounts, List.of(5, 6, 7, 8));
    }

    ExperimentRequest withSeconds(double filled) {
        return new ExperimentRequest(
                datasetId, foldDatasetIds, folds, seed, methods, cubeCounts, minLength, maxLength, steps, filled);
    }

    List<String> datasetIds() {
        return foldDatasetIds == null ? List.of(requireNonNull(datasetId)) : foldDatasetIds;
    }

    Folds split(Datasets datasets) {
        List<Vocabulary> lists = datasetIds().stream()
                .map(datasets::get)
                .map(dataset -> Vocabulary.of(dataset.language(), dataset.words()))
                .toList();
        return Folds.of(lists, new Lengths(minLength, maxLength), folds, seed);
    }

    int wordCount(Datasets datasets) {
        return datasetIds().stream()
                .mapToInt(id -> datasets.get(id).words().size())
                .sum();
    }

    /** Numbered by method, then cube count, then fold, so that the tasks of a row are neighbours. */
    List<Task> tasks(int words) {
        List<Task> tasks = new ArrayList<>();
        for (String method : methods) {
            for (int cubeCount : cubeCounts) {
                for (int fold = 0; fold < folds; fold++) {
                    tasks.add(new Task(
                            tasks.size(),
                            fold,
                            folds,
                            seed,
                            minLength,
                            maxLength,
                            method,
                            cubeCount,
                            steps,
                            requireNonNull(seconds),
                            words));
                }
            }
        }
        return tasks;
    }
}
