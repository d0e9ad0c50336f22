package org.letterworks.wordlists;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a file that did not become a word just as it stood.
 *
 * @param reasons why it was merged or dropped, if it was; then every way in which it was changed
 * @param text the entry as the file has it, cut short if it is long
 * @param word what it became, unless it was dropped
 */
public record RowNote(
        int line,
        List<RowReason> reasons,
        String text,
        @Nullable String word,
        @Nullable String detail) {

    public RowReason.Action action() {
        return reasons.get(0).action();
    }
}
