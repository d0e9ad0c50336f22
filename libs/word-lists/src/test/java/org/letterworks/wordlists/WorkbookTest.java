package org.letterworks.wordlists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkbookTest {

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void readsNumbersFormulasAndTruthValuesAsTheyShow(boolean xlsx) {
        byte[] file = Saved.workbook(xlsx, book -> {
            Saved.fill(
                    book.createSheet("Autumn"),
                    List.of(
                            ",Class 2",
                            "",
                            ",Word,Level,Count",
                            ",hen,1,0.5",
                            ",=LOWER(\"COW\"),1,=2+2",
                            ",TRUE,1,2",
                            ",owl,2,9",
                            ",=1/0,1,1"));
            book.getCreationHelper().createFormulaEvaluator().evaluateAll();
        });

        Reading reading = Reading.of(file, Reading.in("en").where(List.of("Level=1")));

        assertThat(reading.list().words())
                .extracting(ListedWord::spelling, ListedWord::line, ListedWord::weight)
                .containsExactly(tuple("cow", 5, 4.0), tuple("true", 6, 2.0), tuple("hen", 4, 0.5));
        assertThat(reading.report().format()).isEqualTo(xlsx ? "xlsx" : "xls");
        assertThat(reading.report().sheet()).isEqualTo("Autumn");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passesOverACoverSheetAndNamesTheSheetsLeftUnread(boolean xlsx) {
        byte[] file = Saved.workbook(xlsx, book -> {
            book.createSheet("Empty");
            Saved.fill(book.createSheet("About"), List.of("These are for class two", "Ask before you change them"));
            Saved.fill(book.createSheet("Week 1"), List.of("hen", "cow"));
            Saved.fill(book.createSheet("Week 2"), List.of("pig", "owl"));
        });

        Reading reading = Reading.of(file, Reading.in("en"));

        assertThat(reading.words()).containsExactly("hen", "cow");
        assertThat(reading.report().warnings()).singleElement().asString().contains("'About', 'Week 2'", "give sheet");
        assertThat(Reading.of(file, Reading.in("en").sheet("week 2")).words()).containsExactly("pig", "owl");
        assertThat(Reading.of(file, Reading.in("en").sheet("4")).words()).containsExactly("pig", "owl");
        assertThatThrownBy(() -> Reading.of(file, Reading.in("en").sheet("Week 9")))
                .hasMessageContaining("Its sheets are 'Empty', 'About'");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void passesOverAHiddenSheet(boolean xlsx) {
        byte[] file = Saved.workbook(xlsx, book -> {
            Saved.fill(book.createSheet("Old"), List.of("pig", "owl"));
            Saved.fill(book.createSheet("New"), List.of("hen", "cow"));
            book.setSheetHidden(0, true);
        });

        assertThat(Reading.of(file, Reading.in("en")).words()).containsExactly("hen", "cow");
    }

    @Test
    void takesWordsAlongOneRow() {
        byte[] file = Saved.workbook(true, book -> Saved.fill(book.createSheet(), List.of("hen,cow,pig")));

        assertThat(Reading.of(Saved.gzip(file), Reading.in("en")).words()).containsExactly("hen", "cow", "pig");
    }

    @Test
    void readsInlineStringsInRunsAndLeavesOutPhoneticGuides() throws IOException {
        byte[] file = withSheet("""
                <row><c t="inlineStr"><is><r><t>た</t></r><r><t>こ_x000D_</t></r><rPh><t>タコ</t></rPh></is></c></row>
                <row><c t="inlineStr"><is><t>いか</t></is></c></row>""");

        assertThat(Reading.of(file, Reading.in("ja")).words()).containsExactly("たこ", "いか");
    }

    @Test
    void refusesAWorkbookThatUnpacksPastTheLimit() throws IOException {
        byte[] file = withSheet("<row/>".repeat(100_000));
        ImportLimits limits = new ImportLimits(50_000, 100_000, 10, 64, 10, 10);

        assertThatThrownBy(() -> Reading.of(file, Reading.in("en"), limits))
                .hasMessageContaining("unpacks to over the limit");
    }

    @Test
    void refusesACellThatWouldFillTheHeap() throws IOException {
        byte[] file = withSheet("<row><c t=\"inlineStr\"><is><t>" + "a".repeat(3 << 20) + "</t></is></c></row>");

        assertThatThrownBy(() -> Reading.of(file, Reading.in("en"))).hasMessageContaining("far too long");
    }

    @ParameterizedTest
    @CsvSource({"word/document.xml, a Word document", "content.xml, an OpenDocument file", "words.txt, a zip archive"})
    void namesOtherArchivesForWhatTheyAre(String entry, String what) throws IOException {
        byte[] file = zip(Map.of(entry, "hen".getBytes(UTF_8)));

        assertThatThrownBy(() -> Reading.of(file, Reading.in("en"))).hasMessageStartingWith("The file is " + what);
    }

    private static byte[] withSheet(String rows) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (var in = new ZipInputStream(new ByteArrayInputStream(Saved.workbook(true, book -> book.createSheet())))) {
            for (ZipEntry entry; (entry = in.getNextEntry()) != null; ) {
                entries.put(entry.getName(), in.readAllBytes());
            }
        }
        entries.put(
                "xl/worksheets/sheet1.xml",
                ("<worksheet><sheetData>" + rows + "</sheetData></worksheet>").getBytes(UTF_8));
        return zip(entries);
    }

    private static byte[] zip(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
