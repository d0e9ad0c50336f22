package org.letterworks.wordchain.lists;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.rules.ChainRule;
import org.letterworks.chains.rules.KanaReading;
import org.letterworks.chains.rules.RuleOptions;

/** Variations on a rule, as a request gives them. {@link RuleOptions} and {@link KanaReading} say what they mean. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Options(
        @Nullable Boolean backwards,
        @Nullable Integer minLength,
        @Nullable Map<String, List<String>> substitutions,
        @Nullable SmallKana smallKana,
        @Nullable LongVowel longVowel,
        @Nullable Voicing voicing) {

    public static final Options NONE = new Options(null, null, null, null, null, null);

    public enum SmallKana {
        @JsonProperty("large")
        LARGE,
        @JsonProperty("skip")
        SKIP,
        @JsonProperty("join")
        JOIN
    }

    public enum LongVowel {
        @JsonProperty("skip")
        SKIP,
        @JsonProperty("vowel")
        VOWEL
    }

    public enum Voicing {
        @JsonProperty("keep")
        KEEP,
        @JsonProperty("ignore")
        IGNORE
    }

    /** With the defaults filled in. Those for kana appear only where the rule or the request reads kana. */
    public Options filledFor(ChainRule rule) {
        RuleOptions given = toRuleOptions();
        KanaReading kana = given.kana() == null ? rule.kana() : given.kana();
        return new Options(
                given.backwards(),
                given.minLength(),
                given.substitutions(),
                kana == null ? null : SmallKana.valueOf(kana.smallKana().name()),
                kana == null ? null : LongVowel.valueOf(kana.longVowel().name()),
                kana == null ? null : Voicing.valueOf(kana.voicing().name()));
    }

    RuleOptions toRuleOptions() {
        KanaReading usual = KanaReading.USUAL;
        KanaReading kana = smallKana == null && longVowel == null && voicing == null
                ? null
                : new KanaReading(
                        smallKana == null ? usual.smallKana() : KanaReading.SmallKana.valueOf(smallKana.name()),
                        longVowel == null ? usual.longVowel() : KanaReading.LongVowel.valueOf(longVowel.name()),
                        voicing == null ? usual.voicing() : KanaReading.Voicing.valueOf(voicing.name()));
        return new RuleOptions(
                requireNonNullElse(backwards, false),
                requireNonNullElse(minLength, 1),
                requireNonNullElse(substitutions, Map.of()),
                kana);
    }
}
