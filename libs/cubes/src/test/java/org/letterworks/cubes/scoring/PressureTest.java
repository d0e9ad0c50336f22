package org.letterworks.cubes.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.letterworks.cubes.Chance;
import org.letterworks.cubes.spelling.FaceTable;
import org.letterworks.cubes.spelling.Matching;
import org.letterworks.cubes.spelling.SpellingRules;
import org.letterworks.cubes.spelling.Vocabulary;

class PressureTest {
    @Property(tries = 40, seed = "5")
    void costsWhatAPlainAccountOfTheMissedWordsDoes(@ForAll long seed) {
        Chance chance = new Chance(seed, "abcdehio");
        FaceTable faces = new FaceTable(chance.language, List.of(), SpellingRules.DEFAULT);
        Demands demands = Demands.of(faces, chance.vocabulary(chance.words(70, 120, 6)));
        Scorer scorer = new WordTables(demands, Integer.MAX_VALUE).scorer();
        Pressure pressure = scorer.guide();
        Map<Demand, Double> shares = new HashMap<>();

        for (int round = 0; round < 5; round++) {
            int[][] cubes = chance.several(3, 7, () -> faces.numbers(chance.cube(List.of())))
                    .toArray(int[][]::new);
            int[] cubesOf = new int[faces.count()];
            Matching.findCubes(cubes, cubesOf);
            List<Demand> missed = demands.all().stream()
                    .filter(demand -> !demand.isMet(new Matching(), cubesOf))
                    .toList();
            shares.replaceAll((demand, share) -> share * Pressure.KEPT);
            missed.forEach(demand -> shares.merge(demand, Pressure.RAISE / missed.size(), Double::sum));
            double plain = missed.stream()
                    .mapToDouble(demand -> shares.get(demand) * demands.total(demand::equals))
                    .sum();

            scorer.score(cubes);
            pressure.raise();
            assertThat(pressure.cost()).isCloseTo(plain, within(1e-9 * demands.total()));
        }
        pressure.release();
        assertThat(pressure.cost()).isZero();
    }

    @Example
    void staysOffWhileManyWordsAreMissed() {
        Chance chance = new Chance(6, Chance.SEVENTY_LETTERS);
        FaceTable faces = new FaceTable(chance.language, List.of(), SpellingRules.DEFAULT);
        Vocabulary words = Vocabulary.of(chance.language, chance.words(1000, 1000, 4));
        Scorer scorer = new WordTables(Demands.of(faces, words), Integer.MAX_VALUE).scorer();
        Pressure pressure = scorer.guide();

        scorer.score(new int[][] {{0, 1, 2}, {3, 4, 5}});
        pressure.raise();

        assertThat(pressure.cost()).isZero();
    }
}
