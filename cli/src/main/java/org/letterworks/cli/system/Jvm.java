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

    private static final boolean LINUX = System.getProperty("os.name").equals("Linux");

    /** Class loading, reflection and configuration are hot only in a start, and optimising them makes it half as long again. */
    private static final List<String> HOT_IN_A_START = List.of(
            "java/lang/Class",
            "java/lang/invoke/",
            "java/util/jar/",
            "java/util/zip/Zip",
            "jdk/internal/jimage/",
            "jdk/internal/loader/",
            "jdk/internal/org/",
            "jdk/internal/reflect/",
            "jdk/nio/zipfs/",
            "sun/invoke/",
            "sun/reflect/",
            "io/quarkus/runtime/",
            "io/smallrye/config/",
            "org/hibernate/validator/internal/metadata/",
            "org/yaml/");

    List<String> flags(int heapMegabytes) {
        List<String> flags = new ArrayList<>(List.of(
                "-Xmx" + heapMegabytes + "m",
                "-Dfile.encoding=UTF-8",
                "-XX:MinHeapFreeRatio=20",
                "-XX:MaxHeapFreeRatio=40",
                // An archive of classes that is moved to another address is copied, and no longer shared.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0",
                // Trimming came with JDK 17.0.9, and huge pages are Linux's.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:TrimNativeHeapInterval=15000",
                // A request passes through several processes, and each switch between them costs less with huge pages.
                "-XX:+UseTransparentHugePages"));
        if (this == LIGHT) {
            flags.addAll(List.of("-Xms32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
            return flags;
        }
        flags.addAll(List.of("-Xms64m", "-XX:+UseG1GC", "-XX:G1PeriodicGCInterval=30000", "-XX:CompileCommand=quiet"));
        // The optimising compiler gives up on these at once. A file of directives would do too, but writes to the log.
        HOT_IN_A_START.forEach(prefix -> flags.add("-XX:CompileCommand=MaxNodeLimit," + prefix + "*.*,1"));
        if (this == COMPUTING) {
            // At the usual thresholds, optimising the way of a request takes more than a class's requests do.
            flags.addAll(List.of(
                    "-XX:Tier4InvocationThreshold=50000",
                    "-XX:Tier4MinInvocationThreshold=6000",
                    "-XX:Tier4CompileThreshold=150000",
                    "-XX:Tier4BackEdgeThreshold=200000"));
        }
        if (this == COMPUTING && LINUX) {
            // A long job lowers its priority, which Linux heeds only if asked. The JVM's own threads take no lead.
            // Its warning that it may not raise one would be the log's only line that is not JSON.
            flags.addAll(List.of(
                    "-XX:ThreadPriorityPolicy=1",
                    "-XX:-PrintWarnings",
                    "-XX:JavaPriority1_To_OSPriority=16",
                    "-XX:JavaPriority2_To_OSPriority=8",
                    "-XX:JavaPriority9_To_OSPriority=0"));
        }
        return flags;
    }
}
