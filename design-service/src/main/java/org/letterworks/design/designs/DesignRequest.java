package org.letterworks.design.designs;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.design.Designer;
import org.letterworks.cubes.design.Method;
import org.letterworks.cubes.design.Size;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.Lengths;
import org.letterworks.cubes.spelling.Vocabulary;
import org.letterworks.service.datasets.Dataset;

/**
 * A request for cubes. The constructor fills in every default but that of {@code seconds}, which is a setting.
 *
 * @param targetPercent in place of {@code cubeCount}: find the fewest cubes that cover this much
 * @param steps how many changes the search may score; with a seed, it makes the cubes repeatable
 */
public record DesignRequest(
        String datasetId,
        @Nullable Integer cubeCount,
        @Nullable Double targetPercent,
        String method,
        @Nullable Integer minLength,
        @Nullable Integer maxLength,
        Long seed,
        @Nullable Long steps,
        @Nullable Double seconds,
        DesignConstraints constraints) {

    public DesignRequest {
        method = requireNonNullElse(method, Method.SEARCH.id());
        seed = requireNonNullElse(seed, 1L);
        constraints = requireNonNullElse(constraints, DesignConstraints.DEFAULT);
    }

    static DesignRequest plain(String datasetId, String method, int cubeCount, Lengths lengths, double seconds) {
        return new DesignRequest(
                datasetId,
                cubeCount,
                null,
                method,
                lengths.min(),
                lengths.max(),
                1L,
                null,
                seconds,
                DesignConstraints.DEFAULT);
    }

    DesignRequest withSeconds(double filled) {
        return new DesignRequest(
                datasetId, cubeCount, targetPercent, method, minLength, maxLength, seed, steps, filled, constraints);
    }

    /** Throws {@link CubeException} if the request plainly cannot be met. */
    Designer designer(Dataset dataset) {
        Vocabulary words = Vocabulary.of(
                dataset.language(), dataset.words(), constraints.weighted() ? dataset::weight : word -> 1);
        return Designer.of(
                words.within(new Lengths(minLength, maxLength)), size(), Method.of(method), constraints.forDesigner());
    }

    private Size size() {
        if (cubeCount != null && targetPercent == null) {
            return new Size.Cubes(cubeCount);
        }
        if (cubeCount == null && targetPercent != null) {
            return new Size.Target(targetPercent);
        }
        throw new CubeException(
                "Give either cubeCount, or targetPercent to find the fewest cubes that cover that much.");
    }
}
