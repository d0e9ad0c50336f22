package org.letterworks.local.system;

import java.util.ArrayList;
import java.util.List;

/** The flags of a child JVM, chosen so that all of them fit a small machine together. */
record Jvm(int heapMegabytes, boolean computes) {
    private static final List<String> LIGHT = List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
    private static final List<String> BURSTY = List.of(
            "-XX:+UseG1GC",
            "-XX:G1PeriodicGCInterval=30000",
            // At the usual thresholds, a third of a start goes on optimising code that never runs again.
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=200000");

    /** For a process that computes in bursts: it has the optimising compiler, and gives its heap back when idle. */
    static Jvm bursty(int heapMegabytes) {
        return new Jvm(heapMegabytes, true);
    }

    /** For a process that only moves bytes: it starts fast and stays small. */
    static Jvm light(int heapMegabytes) {
        return new Jvm(heapMegabytes, false);
    }

    List<String> flags() {
        List<String> flags = new ArrayList<>(List.of(
                computes ? "-Xms64m" : "-Xms32m",
                "-Xmx" + heapMegabytes + "m",
                "-Dfile.encoding=UTF-8",
                "-XX:MinHeapFreeRatio=20",
                "-XX:MaxHeapFreeRatio=40",
                // Trimming came with JDK 17.0.9.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:TrimNativeHeapInterval=15000"));
        flags.addAll(computes ? BURSTY : LIGHT);
        return flags;
    }
}
