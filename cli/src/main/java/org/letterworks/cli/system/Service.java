package org.letterworks.cli.system;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The applications, each with the largest heap that it may take. */
public enum Service {
    DATASET("dataset-service", Jvm.COMPUTING, 512),
    DESIGN("design-service", Jvm.COMPUTING, 512),
    EVALUATION("evaluation-service", Jvm.SERVING, 384),
    WORDCHAIN("wordchain-service", Jvm.COMPUTING, 1024),
    SITE("site-service", Jvm.LIGHT, 256),
    STUDIO("studio", Jvm.LIGHT, 192);

    private final String module;
    private final Jvm jvm;
    private final int heapMegabytes;

    Service(String module, Jvm jvm, int heapMegabytes) {
        this.jvm = jvm;
        this.module = module;
        this.heapMegabytes = heapMegabytes;
    }

    /** The services that have a database and use Kafka: all but studio. */
    public static List<Service> backends() {
        return Arrays.stream(values()).filter(service -> service != STUDIO).toList();
    }

    /** The name of its Maven module, its process and its log. */
    public String module() {
        return module;
    }

    /** Its name in routes, such as {@code design}. */
    public String shortName() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String database() {
        return "letterworks_" + shortName();
    }

    List<String> jvmFlags() {
        return jvm.flags(heapMegabytes);
    }
}
