package org.letterworks.ortools;

import com.google.ortools.Loader;

/** Call {@link #load()} before the first use of any OR-Tools class. */
public final class OrTools {
    private OrTools() {}

    /** Unpacks the native libraries into {@code java.io.tmpdir} and links them. Later calls do nothing. */
    public static void load() {
        try {
            Loader.loadNativeLibraries();
        } catch (RuntimeException | UnsatisfiedLinkError fault) {
            throw new IllegalStateException(
                    "OR-Tools could not be loaded on %s %s. Build for this platform (-Dortools.platform), and keep %s writable and executable."
                            .formatted(
                                    System.getProperty("os.name"),
                                    System.getProperty("os.arch"),
                                    System.getProperty("java.io.tmpdir")),
                    fault);
        }
    }
}
