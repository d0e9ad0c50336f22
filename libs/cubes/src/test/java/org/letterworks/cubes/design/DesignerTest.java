package org.letterworks.cubes.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static org.letterworks.cubes.design.Requests.english;
import static org.letterworks.cubes.design.Requests.rules;
import static org.letterworks.cubes.design.Requests.steps;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.letterworks.cubes.Chance;
import org.letterworks.cubes.PlainCubes;
import org.letterworks.cubes.design.budget.Effort;
import org.letterworks.cubes.design.budget.Ending;
import org.letterworks.cubes.design.constraints.Constraints;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.CubeSet;
import org.letterworks.cubes.spelling.SpellingRules;
import org.letterworks.cubes.spelling.Vocabulary;
import org.letterworks.messages.Message;

class DesignerTest {
    private static final Vocabulary PETS = english("cat dog hen pig cow fish bird duck goat frog");
    private static final Chance CHANCE = new Chance(7, "abcdefghijklmnopqrstuvwxyz");
    private static final Vocabulary HARD = Vocabulary.of(CHANCE.language, CHANCE.words(900, 900, 5));

    /** Jobs may need 70% of a heap, and design-service's is 512 MB. */
    @Test
    void theLongestListIsNotTooLargeForAServiceOfTheDefaultSize() {
        assertThat(Designer.estimatedBytes(1_000_000)).isLessThan((512L << 20) * 7 / 10);
    }

    @Test
    void theSameSeedAndStepsGiveTheSameCubesOnAnyNumberOfThreads() {
        Designer designer = Designer.of(HARD, new Size.Cubes(6), Method.SEARCH, Constraints.DEFAULT);
        List<Design> designs = Stream.of(1, 2, 7)
                .map(threads -> designer.design(new Effort(3, 150_000, Duration.ofMinutes(5), threads), Observer.NONE))
                .toList();
        assertThat(designs).containsOnly(designs.get(0));
        assertThat(designs.get(0).steps()).isEqualTo(150_000);
        assertThat(designs.get(0).proven()).isFalse();
    }

    @Test
    void anEasyListEndsByItselfWithAProof() {
        Design design = design(PETS, 6, rules(), Effort.UNLIMITED);
        assertThat(design.evaluation().coverage().covered()).isEqualTo(10);
        assertThat(design.proven()).isTrue();
        assertThat(design.ending()).isEqualTo(Ending.FINISHED);
    }

    @Test
    void cancellingKeepsTheBestSoFar() {
        List<Design> streamed = new ArrayList<>();
        Observer impatient = new Observer() {
            @Override
            public boolean isCancelled() {
                return !streamed.isEmpty();
            }

            @Override
            public void improved(Supplier<Design> best) {
                streamed.add(best.get());
            }
        };
        Design design = Designer.of(HARD, new Size.Cubes(7), Method.SEARCH, Constraints.DEFAULT)
                .design(steps(Effort.UNLIMITED), impatient);
        assertThat(design.ending()).isEqualTo(Ending.CANCELLED);
        assertThat(design.evaluation().coverage().covered())
                .isGreaterThanOrEqualTo(streamed.get(0).evaluation().coverage().covered());
    }

    @Test
    void withNoTimeAtAllItStillGivesLawfulCubes() {
        Design design = Designer.of(HARD, new Size.Cubes(7), Method.SEARCH, Constraints.DEFAULT)
                .design(new Effort(1, Effort.UNLIMITED, Duration.ZERO, 1), Observer.NONE);
        assertThat(design.ending()).isEqualTo(Ending.OUT_OF_TIME);
        assertThat(new BruteForce(HARD, Constraints.DEFAULT, 7).allows(design.cubes()))
                .isTrue();
    }

    @Test
    void heavyWordsWinOverManyLightOnes() {
        Vocabulary light = english("ab ac ad xy");
        Vocabulary weighted =
                Vocabulary.of(light.language(), List.of("ab", "ac", "ad", "xy"), word -> word == 3 ? 9 : 1);
        Requests twoFacesEach = rules().anyLetters().keep(9, 0);
        assertThat(design(light, 2, twoFacesEach, 20_000)
                        .evaluation()
                        .coverage()
                        .covered())
                .isEqualTo(2);
        assertThat(design(weighted, 2, twoFacesEach, 20_000).evaluation().weightedPercent())
                .isEqualTo(75);
    }

    @Test
    void spellsAClassOfNamesAndNoForbiddenWord() {
        String[] names = "anna otto emma liam noah mia zoe max ivy leo ruby jack finn omar sara yusuf".split(" ");
        Design design = design(HARD, 7, rules().require(names).forbid("kill", "gun", "war"), 100_000);
        PlainCubes cubes = new PlainCubes(design.cubes(), SpellingRules.DEFAULT);
        assertThat(names).allMatch(cubes::spell);
        assertThat(List.of("kill", "gun", "war")).noneMatch(cubes::spell);
    }

    @Test
    void namesWhatItCouldNotMeet() {
        Design design =
                design(PETS, 2, rules().anyLetters().require("ab", "bc", "ca").forbid("aa", "bb", "cc"), 20_000);
        assertThat(design.unmet())
                .map(Message::detail)
                .singleElement()
                .asString()
                .containsPattern("the (required|forbidden) word \"..\"");
        assertThat(design.proven()).isFalse();
    }

    @Test
    void keepsOwnedCubesAndSpreadsBlanksAndPictures() {
        CubeSet cubes = design(PETS, 5, rules().own("aab xyz").keep(1, 3).join("sh"), 10_000)
                .cubes();
        assertThat(cubes.lists().subList(0, 2))
                .isEqualTo(PlainCubes.parse("aab xyz").lists());
        assertThat(cubes.lists().subList(2, 5)).allMatch(cube -> Collections.frequency(cube, "*") == 1);
        assertThat(cubes.faces()).containsOnlyOnce("", "sh");
    }

    @Test
    void namesTheLettersThatDoNotFit() {
        Design design = design(HARD, 4, rules(), 5_000);
        assertThat(design.cubes().faces()).doesNotHaveDuplicates().doesNotContainAnyElementsOf(design.lettersLeftOut());
        assertThat(design.lettersLeftOut()).hasSize(2);
    }

    @Test
    void designsThirtyTwoCubesForLongWordsInALargeAlphabet() {
        Chance chance = new Chance(8, Chance.SEVENTY_LETTERS);
        Vocabulary words = Vocabulary.of(chance.language, chance.several(2, 2, () -> chance.word(32, 32)));
        Design design = design(words, 32, rules().vowels(0, 6), 400_000);
        assertThat(design.lettersLeftOut()).isEmpty();
        assertThat(design.evaluation().coverage().covered()).isEqualTo(2);
    }

    static Stream<Arguments> contradictions() {
        return Stream.of(
                arguments(
                        8,
                        rules().require("net").forbid("ten"),
                        "required word \"net\" also spell the forbidden word \"ten\""),
                arguments(
                        8, rules().require("skill").forbid("kill"), "\"skill\" also spell the forbidden word \"kill\""),
                arguments(8, rules().require("nap").forbid("dau").turn("nu dp"), "\"nap\" also spell"),
                arguments(4, rules().require("horse"), "\"horse\" needs 5 cubes, and the set has 4"),
                arguments(4, rules().require("anna"), "set wholeAlphabet to false"),
                arguments(5, rules().require("anna", "otto", "lilli"), "Together the required words"),
                arguments(8, rules().forbid("a"), "a single face that the set must have"),
                arguments(8, rules().own("g u n").forbid("gun"), "owned cubes already spell"),
                arguments(2, rules().own("a b c"), "3 owned cubes"),
                arguments(8, rules().vowels(3, 2), "at least 3 and at most 2 vowels"),
                arguments(8, rules().vowels(6, 6), "the alphabet has 5 vowels"),
                arguments(8, rules().vowels(0, 0), "cannot show enough of the alphabet"),
                arguments(2, rules().keep(6, 6), "12 blank and picture faces are too many"),
                arguments(8, rules().join("q"), "not several letters"),
                arguments(8, rules().turn("nn"), "needs two different letters"),
                arguments(8, rules().forbid("sea,eat"), "is not a letter"),
                arguments(8, rules().join("sh ch"), "looks like several faces"),
                arguments(33, rules(), "Give 1 to 32"));
    }

    @ParameterizedTest
    @MethodSource("contradictions")
    void refusesAContradictionAtOnceAndNamesIt(int count, Requests rules, String clash) {
        assertThatThrownBy(() -> Designer.of(PETS, new Size.Cubes(count), Method.SEARCH, rules.build()))
                .isInstanceOf(CubeException.class)
                .hasMessageContaining(clash);
    }

    @Test
    void forbidsPhrasesOnTheListOrOffItAndWordsInAnyCase() {
        Vocabulary words = Vocabulary.of(PETS.language(), List.of("ad hoc", "cat", "dog"));
        Design design = design(words, 6, rules().anyLetters().forbid("Ad Hoc", "hot dog", " DOG "), 20_000);
        assertThat(design.unmet()).isEmpty();
        assertThat(design.evaluation().coverage().covered()).isEqualTo(1);
    }

    private static Design design(Vocabulary words, int count, Requests rules, long steps) {
        return Designer.of(words, new Size.Cubes(count), Method.SEARCH, rules.build())
                .design(steps(steps), Observer.NONE);
    }

    @Test
    void theSolverProvesWhatNoBoundCan() {
        Design design =
                design(english("ab ac ad bc bd cd"), 2, rules().anyLetters().keep(8, 0), Effort.UNLIMITED);
        assertThat(design.evaluation().coverage().covered()).isEqualTo(4);
        assertThat(design.proven()).isTrue();
    }

    @Test
    void theSolverTakesWordsOfManyDifferentLetters() {
        Design design =
                design(english("abcdefg abcdefh"), 7, rules().anyLetters().keep(35, 0), Effort.UNLIMITED);
        assertThat(design.evaluation().coverage().covered()).isEqualTo(1);
        assertThat(design.proven()).isTrue();
    }
}
