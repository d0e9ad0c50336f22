package org.letterworks.design.designs;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.spelling.Speller;
import org.letterworks.words.Language;

/**
 * A design that has ended with cubes, ready to spell with.
 *
 * @param turnable the groups of turnable letters, as the alphabet writes them
 */
public record FinishedDesign(
        String id,
        String datasetId,
        Language language,
        List<List<String>> cubes,
        List<List<String>> turnable,
        Speller speller,
        @Nullable Integer minLength,
        @Nullable Integer maxLength) {}
