package org.letterworks.system.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.letterworks.cli.system.Installation;
import org.letterworks.contracts.events.DatasetEvent;

/** The rules of docs/architecture.md, held against the compiled modules. */
class ArchitectureIT {
    static final List<String> SERVICES =
            List.of("dataset-service", "design-service", "evaluation-service", "wordchain-service", "site-service");

    private static final Path ROOT = Installation.current().root();
    private static final Map<String, JavaClasses> MODULES = new HashMap<>();

    @Test
    void noPackageIsInACycle() throws IOException {
        try (Stream<Path> folders = Files.walk(ROOT, 2)) {
            List<Path> compiled = folders.map(module -> module.resolve("target/classes"))
                    .filter(Files::isDirectory)
                    .toList();

            assertThat(compiled)
                    .contains(ROOT.resolve("cli/target/classes"), ROOT.resolve("libs/cubes/target/classes"));
            slices().matching("org.letterworks.(**)")
                    .should()
                    .beFreeOfCycles()
                    .check(new ClassFileImporter().importPaths(compiled));
        }
    }

    @Test
    void theKitKnowsNothingOfCubesChainsOrPipelines() {
        noClasses()
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("..cubes..", "..chains..", "..games..", "..contracts.kit..", "..pipelines..")
                                .or(JavaClass.Predicates.assignableTo(DatasetEvent.class)))
                .check(module("libs/service-kit"));
    }

    @Test
    void eachStageOfReadingAListUsesOnlyThoseBeforeIt() {
        List<String> stages = Stream.of("file", "formats", "layout", "entries")
                .map(stage -> "..wordlists." + stage + "..")
                .toList();
        for (int stage = 1; stage < stages.size(); stage++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(stages.subList(0, stage).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(stages.get(stage))
                    .check(module("libs/word-lists"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"libs/messages", "libs/words", "libs/cubes", "libs/chains", "libs/pictures", "libs/print-kit"})
    void algorithmsKnowNothingOfQuarkusJsonOrSql(String library) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "io.quarkus..",
                        "io.smallrye..",
                        "jakarta..",
                        "org.eclipse.microprofile..",
                        "com.fasterxml..",
                        "java.sql..",
                        "org.hibernate..",
                        "org.apache.kafka..",
                        "org.letterworks.http..",
                        "org.letterworks.service..")
                .check(module(library));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void noModuleImportsAService(String service) {
        String[] packages = module(service).stream()
                .map(JavaClass::getPackageName)
                .distinct()
                .toArray(String[]::new);
        Stream.concat(SERVICES.stream(), Stream.of("studio", "libs/service-kit", "cli"))
                .filter(other -> !other.equals(service))
                .forEach(other -> noClasses()
                        .should()
                        .dependOnClassesThat(resideInAnyPackage(packages))
                        .check(module(other)));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void aServiceReachesKafkaOnlyThroughTheKit(String service) {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.apache.kafka..", "org.eclipse.microprofile.reactive..", "io.smallrye.reactive..")
                .because("an event that bypasses the outbox or the inbox can be lost or counted twice")
                .check(module(service));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void aServiceHoldsNoStateThatARestartWouldLose(String service) {
        DescribedPredicate<JavaClass> bean = DescribedPredicate.describe(
                "a bean",
                type -> Stream.of(
                                "jakarta.inject.Singleton",
                                "jakarta.enterprise.context.ApplicationScoped",
                                "jakarta.ws.rs.Path")
                        .anyMatch(type::isAnnotatedWith));
        noFields()
                .that()
                .areDeclaredInClassesThat(bean)
                .and()
                .areNotStatic()
                .should()
                .haveRawType(DescribedPredicate.describe(
                        "a map, a set or a queue",
                        type -> Stream.of(Map.class, Set.class, Queue.class).anyMatch(type::isAssignableTo)))
                .because("state belongs in the database, and a copy of it in a bounded cache")
                .check(module(service));
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void everyPostHonoursAnIdempotencyKey(String service) {
        methods()
                .that()
                .areAnnotatedWith("jakarta.ws.rs.POST")
                .should()
                .beAnnotatedWith("org.letterworks.service.idempotency.Idempotent")
                .orShould()
                .beAnnotatedWith("org.letterworks.service.idempotency.SafeToRepeat")
                .check(module(service));
    }

    @Test
    void eachServiceOwnsItsPathPrefixes() {
        assertThat(SERVICES.stream().flatMap(service -> prefixesOf(service).stream()))
                .isNotEmpty()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @FieldSource("SERVICES")
    void aServiceThatStoresRowsHasMigrationsOfItsOwn(String service) throws IOException {
        boolean storesRows = module(service).stream()
                .anyMatch(type -> type.isAnnotatedWith("jakarta.persistence.Entity")
                        || type.getFields().stream()
                                .anyMatch(field -> field.getRawType().getName().endsWith(".storage.Sql")));
        try (Stream<Path> files = Files.walk(ROOT.resolve(service).resolve("src/main/resources"))) {
            assertThat(files.anyMatch(file -> file.toString().endsWith(".sql"))).isEqualTo(storesRows);
        }
    }

    private static Set<String> prefixesOf(String service) {
        return module(service).stream()
                .flatMap(type -> type.tryGetAnnotationOfType("jakarta.ws.rs.Path").stream())
                .map(path -> path.get("value").orElseThrow().toString().replaceFirst("^(/[^/]+/[^/]+).*", "$1"))
                .collect(Collectors.toSet());
    }

    private static JavaClasses module(String name) {
        return MODULES.computeIfAbsent(
                name, unused -> new ClassFileImporter().importPath(ROOT.resolve(name + "/target/classes")));
    }
}
