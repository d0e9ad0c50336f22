package org.letterworks.evaluation.experiments;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.spelling.Coverage;
import org.letterworks.cubes.validation.Spread;

/** Coverage of held-out words, in percent. While the experiment runs, it has the rows whose folds are all done. */
public record ExperimentResult(List<ExperimentRow> rows) {
    /** One method at one cube count. {@code designSeconds} is the mean time of one design. */
    public record ExperimentRow(
            String method,
            int cubeCount,
            double mean,
            double sd,
            Map<Integer, Spread> byLength,
            double designSeconds,
            List<FoldResult> folds) {

        static ExperimentRow of(String method, int cubeCount, List<ScoredFold> folds) {
            Spread all = Spread.of(
                    folds.stream().map(fold -> fold.evaluation().coverage()).toList());
            double seconds =
                    folds.stream().mapToDouble(ScoredFold::seconds).average().orElseThrow();
            return new ExperimentRow(
                    method,
                    cubeCount,
                    all.mean(),
                    all.sd(),
                    Spread.byLength(folds.stream().map(ScoredFold::evaluation).toList()),
                    Math.round(seconds * 1000) / 1000.0,
                    folds.stream()
                            .map(fold -> new FoldResult(
                                    fold.cubes(), fold.evaluation().coverage()))
                            .toList());
        }
    }

    public record FoldResult(List<List<String>> cubes, Coverage coverage) {}

    /** A line of the flat table. A null {@code length} stands for all words. */
    public record ExperimentLine(
            String method, int cubeCount, @Nullable Integer length, double mean, double sd, double designSeconds) {}

    List<ExperimentLine> lines() {
        List<ExperimentLine> lines = new ArrayList<>();
        for (ExperimentRow row : rows) {
            lines.add(
                    new ExperimentLine(row.method(), row.cubeCount(), null, row.mean(), row.sd(), row.designSeconds()));
            row.byLength()
                    .forEach((length, spread) -> lines.add(new ExperimentLine(
                            row.method(), row.cubeCount(), length, spread.mean(), spread.sd(), row.designSeconds())));
        }
        return lines;
    }
}
