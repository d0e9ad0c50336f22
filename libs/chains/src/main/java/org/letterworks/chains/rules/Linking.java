package org.letterworks.chains.rules;

import java.lang.Character.UnicodeScript;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.ChainException;
import org.letterworks.words.Language;
import org.letterworks.words.Normalised;

/** A rule with its options, applied to one language. This is all that the rest of the engine knows of rules. */
public final class Linking {
    private final Language language;
    private final ChainRule rule;
    private final RuleOptions options;
    private final @Nullable KanaReading kana;
    private final Map<String, Set<String>> substitutions = new HashMap<>();

    /** A word's units, with the one that it starts on and the one that it ends on under the rule. */
    public record Ends(List<String> units, String first, String last) {}

    private Linking(Language language, ChainRule rule, RuleOptions options) {
        this.language = language;
        this.rule = rule;
        this.options = options;
        this.kana = options.kana() == null ? rule.kana() : options.kana();
        if (options.kana() != null && language.script() != UnicodeScript.HIRAGANA) {
            throw new ChainException("The options for kana do not fit " + language.name() + ". Leave them out.");
        }
        if (options.minLength() < 1) {
            throw new ChainException("minLength is " + options.minLength() + ". Give 1 or more.");
        }
        options.substitutions().forEach((last, firsts) -> {
            Set<String> units = substitutions.computeIfAbsent(oneUnit(last), key -> new LinkedHashSet<>());
            firsts.forEach(first -> units.add(oneUnit(first)));
        });
    }

    /** Throws {@link ChainException} if the rule or an option does not fit the language. */
    public static Linking of(Language language, String ruleId, RuleOptions options) {
        return new Linking(language, ChainRules.forLanguage(ruleId, language), options);
    }

    public Language language() {
        return language;
    }

    public ChainRule rule() {
        return rule;
    }

    public RuleOptions options() {
        return options;
    }

    /** The ends of a normalised word, or null if it is too short to play. */
    public @Nullable Ends ends(String word) {
        List<String> written = language.units(word);
        if (written.size() < options.minLength()) {
            return null;
        }
        List<String> units = read(written);
        int last = units.size() - 1;
        while (last > 0 && rule.skippedEndings().contains(units.get(last))) {
            last--;
        }
        return new Ends(units, units.get(0), units.get(last));
    }

    /** What makes two normalised words the same word in play: their spelling, with katakana equal to hiragana. */
    public String identity(String word) {
        return language.script() == UnicodeScript.HIRAGANA ? String.join("", language.units(word)) : word;
    }

    /** The first units that link to a last unit, itself first. Chains that run backwards use the same links. */
    public Set<String> firstsAfter(String last) {
        Set<String> firsts = new LinkedHashSet<>();
        firsts.add(last);
        rule.soundChanges().forEach(change -> change.apply(last).ifPresent(firsts::add));
        firsts.addAll(substitutions.getOrDefault(last, Set.of()));
        return firsts;
    }

    private List<String> read(List<String> written) {
        return kana == null ? written : kana.read(written);
    }

    private String oneUnit(String typed) {
        if (language.normalise(typed) instanceof Normalised.Accepted accepted) {
            List<String> units = read(language.units(accepted.spelling()));
            if (units.size() == 1) {
                return units.get(0);
            }
        }
        throw new ChainException("The substitutions hold '" + typed + "', which is not one letter or syllable of "
                + language.name() + ". Give one on each side.");
    }
}
