package org.letterworks.design.designs;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;

/** See "Settings" in docs/cubes.md. */
@ConfigMapping(prefix = "letterworks.designs")
public interface DesignSettings {
    @WithDefault("10")
    double defaultSeconds();

    @WithDefault("200")
    int maxListedWords();
}
