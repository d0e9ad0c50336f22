package org.letterworks.cli.system;

import java.util.ArrayList;
import java.util.List;

/** The kinds of child JVM, whose flags let all of them fit a small machine together. */
enum Jvm {
    /** Only moves bytes, so it does without the optimising compiler, starts fast and stays small. */
    LIGHT,
    /** Answers many small requests, and gives its heap back when idle. */
    SERVING,
    /** Works in hot loops, which reach the optimising compiler at once even when its thresholds are raised. */
    COMPUTING;

    List<String> flags(int heapMegabytes) {
        List<String> flags = new ArrayList<>(List.of(
                "-Xmx" + heapMegabytes + "m",
                "-Dfile.encoding=UTF-8",
                "-XX:MinHeapFreeRatio=20",
                "-XX:MaxHeapFreeRatio=40",
                // An archive of classes that is moved to another address is copied, and no longer shared.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                // Trimming came with JDK 17.0.9.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:TrimNativeHeapInterval=15000"));
        flags.addAll(
                this == LIGHT
                        ? List.of("-Xms32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
                        : List.of("-Xms64m", "-XX:+UseG1GC", "-XX:G1PeriodicGCInterval=30000"));
        if (this != LIGHT && System.getProperty("os.name").equals("Linux")) {
            // Only here are priorities ignored unless asked for. A long job gives way, and the JVM's own threads take
            // no lead.
            flags.addAll(List.of(
                    "-XX:ThreadPriorityPolicy=1",
                    "-XX:JavaPriority1_To_OSPriority=16",
                    "-XX:JavaPriority2_To_OSPriority=8",
                    "-XX:JavaPriority9_To_OSPriority=0"));
        }
        if (this == COMPUTING) {
            // At the usual thresholds, a third of a start goes on optimising code that never runs again.
            flags.addAll(List.of(
                    "-XX:Tier4InvocationThreshold=50000",
                    "-XX:Tier4MinInvocationThreshold=6000",
                    "-XX:Tier4CompileThreshold=150000",
                    "-XX:Tier4BackEdgeThreshold=200000"));
        }
        return flags;
    }
}
