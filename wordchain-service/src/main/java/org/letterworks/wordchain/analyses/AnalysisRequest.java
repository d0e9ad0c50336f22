package org.letterworks.wordchain.analyses;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.wordchain.lists.Options;
import org.letterworks.wordchain.lists.Selection;

/**
 * What to analyse. A job shows it with the defaults filled in.
 *
 * @param datasetIds several datasets to take together, in this order
 * @param top take only the first so many words
 * @param sample take so many words at random
 * @param samples how many samples to compare; the n-th has the seed {@code seed + n - 1}
 * @param exclude words to leave out of those taken
 * @param withoutBlocked leave out the blocked words too, as games do
 * @param firstWord the word that the longest chain must start with
 */
public record AnalysisRequest(
        @Nullable String datasetId,
        @Nullable List<String> datasetIds,
        @Nullable String rule,
        @Nullable Options options,
        @Nullable Integer top,
        @Nullable Integer sample,
        @Nullable Integer samples,
        @Nullable Long seed,
        @Nullable List<String> exclude,
        @Nullable Boolean withoutBlocked,
        @Nullable String firstWord,
        @Nullable List<Part> parts,
        @Nullable Double seconds) {

    static final long USUAL_SEED = 1;

    /** The words of a request whose defaults are filled in. Its parts, tables and graphs are those of sample 0. */
    public Selection selection(int sampleIndex) {
        return new Selection(
                requireNonNull(datasetIds),
                rule,
                requireNonNullElse(options, Options.NONE),
                top,
                sample,
                sample == null ? 0 : requireNonNull(seed) + sampleIndex,
                requireNonNullElse(exclude, List.of()),
                requireNonNullElse(withoutBlocked, false));
    }
}
