package org.letterworks.dataset.catalogue;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.dataset.chunks.Series;
import org.letterworks.wordlists.RowNote;
import org.letterworks.wordlists.RowReason;

/**
 * An entry of the file that was changed, merged or dropped.
 *
 * @param reasons why it was merged or dropped, if it was; then every way in which it was changed
 * @param text the entry as the file has it
 * @param word what it became, unless it was dropped
 */
public record ReportRow(
        int line,
        String action,
        List<String> reasons,
        String text,
        @Nullable String word,
        @Nullable String detail) {

    public static final Series<ReportRow> SERIES = new Series<>("rows", ReportRow.class, ReportRow::tags);

    public static ReportRow of(RowNote note) {
        return new ReportRow(
                note.line(),
                note.action().code(),
                note.reasons().stream().map(RowReason::code).toList(),
                note.text(),
                note.word(),
                note.detail());
    }

    private List<String> tags() {
        List<String> tags = new ArrayList<>(reasons);
        tags.add(action);
        return tags;
    }
}
