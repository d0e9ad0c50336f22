package org.letterworks.evaluation.experiments;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** See "Settings" in docs/cubes.md. */
@ConfigMapping(prefix = "letterworks.experiments")
public interface ExperimentSettings {
    @WithDefault("2")
    double defaultSeconds();

    @WithDefault("20")
    int maxFolds();

    @WithDefault("500")
    int maxDesigns();

    @WithDefault("3600")
    int maxTotalSeconds();
}
