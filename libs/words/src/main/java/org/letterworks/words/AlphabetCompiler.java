package org.letterworks.words;

import java.lang.Character.UnicodeScript;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks an alphabet and builds the tables that reading a word needs. */
final class AlphabetCompiler {

    private static final int MAX_LETTERS = 500;
    private static final int MAX_PAIRS = 2000;
    private static final int MAX_TEXT = 8;
    private static final int MAX_NAME = 80;
    private static final int HIRAGANA_TO_KATAKANA = 'ア' - 'あ';

    final Typography typography;
    final Graphemes graphemes = new Graphemes();
    final List<String> letters = new ArrayList<>();
    final boolean[] vowels;
    final UnicodeScript script;

    AlphabetCompiler(Alphabet alphabet) {
        checkSizes(alphabet);
        alphabet.encodings().forEach(AlphabetCompiler::checkEncoding);
        typography = new Typography(capitals(alphabet));
        alphabet.letters().forEach(this::addLetter);
        script = commonestScript(letters);
        vowels = new boolean[letters.size()];
        alphabet.vowels().forEach(this::markVowel);
        for (String separator : List.of(" ", "-")) {
            graphemes.add(new Grapheme(separator, separator, new int[0], List.of()));
        }
        alphabet.folds().forEach(this::addFold);
        addFormsOfScript();
        alphabet.spellings().forEach(this::addSpelling);
        // A normalised word must read back without being tidied again, whichever apostrophe its alphabet prints.
        Stream.concat(letters.stream(), alphabet.folds().keySet().stream()).forEach(this::addAsPrinted);
    }

    private static void checkSizes(Alphabet alphabet) {
        require(
                alphabet.code().matches("[A-Za-z0-9][A-Za-z0-9-]{0,34}"),
                "The alphabet's code must be 1 to 35 ASCII letters, digits and hyphens.");
        require(alphabet.name().length() <= MAX_NAME, "The alphabet's name is over " + MAX_NAME + " characters.");
        require(
                alphabet.name().chars().noneMatch(Character::isISOControl),
                "The alphabet's name holds a control character. Remove it.");
        require(
                alphabet.letters().size() >= 2 && alphabet.letters().size() <= MAX_LETTERS,
                "An alphabet needs 2 to " + MAX_LETTERS + " letters, but this has "
                        + alphabet.letters().size() + ". Give each letter as one item of 'letters'.");
        List<String> texts = new ArrayList<>(alphabet.letters());
        texts.addAll(alphabet.vowels());
        for (Map<String, String> pairs : List.of(alphabet.spellings(), alphabet.folds(), alphabet.capitals())) {
            require(pairs.size() <= MAX_PAIRS, "An alphabet takes at most " + MAX_PAIRS + " pairs of each kind.");
            texts.addAll(pairs.keySet());
            texts.addAll(pairs.values());
        }
        for (String text : texts) {
            require(
                    text.length() <= MAX_TEXT,
                    "The alphabet holds an item of over " + MAX_TEXT + " characters. Give one letter in each.");
            require(
                    text.codePoints()
                            .noneMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE),
                    "The alphabet holds a control character or a broken one. Remove it.");
        }
    }

    private static void checkEncoding(String name) {
        try {
            Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "The alphabet names an unknown encoding, '" + name + "'. Use a name such as windows-1250.", e);
        }
    }

    private static Map<String, String> capitals(Alphabet alphabet) {
        Map<String, String> capitals = new HashMap<>(alphabet.capitals());
        capitals.forEach((small, capital) ->
                require(!small.isEmpty() && !capital.isEmpty(), "The alphabet's capitals hold an empty item."));
        if (alphabet.letters().contains("ı") || alphabet.letters().contains("İ")) {
            capitals.putIfAbsent("i", "İ");
            capitals.putIfAbsent("ı", "I");
        }
        return capitals;
    }

    private void addLetter(String typed) {
        String key = typography.key(typed);
        require(
                !key.isEmpty() && !key.contains(" ") && !key.contains("-"),
                "'" + typed + "' cannot be a letter. Give each letter alone, with no space or hyphen.");
        String letter = printed(typed);
        require(
                graphemes.add(new Grapheme(key, letter, new int[] {letters.size()}, List.of(letter))),
                "The alphabet has the letter '" + typed + "' twice. Give each letter once, in either case.");
        letters.add(letter);
    }

    private String printed(String typed) {
        String key = typography.key(typed);
        return key.indexOf(Typography.APOSTROPHE) < 0
                ? key
                : typography.lowerCase(Normalizer.normalize(typed.strip(), Normalizer.Form.NFC));
    }

    private void markVowel(String vowel) {
        Grapheme letter = graphemes.find(typography.key(vowel));
        if (letter == null) {
            throw new IllegalArgumentException("The vowel '" + vowel + "' is not among the letters. Add it to them.");
        }
        vowels[letter.faces[0]] = true;
    }

    private void addFold(String typed, String onto) {
        Grapheme target = joined(typed, onto);
        String spelling = printed(typed);
        boolean ownUnit = script == UnicodeScript.HIRAGANA && target.faces.length > 0;
        addNew(
                typed,
                new Grapheme(
                        typography.key(typed), spelling, target.faces, ownUnit ? List.of(spelling) : target.units));
    }

    private void addSpelling(String typed, String meant) {
        Grapheme target = joined(typed, meant);
        Grapheme known = graphemes.find(typography.key(typed));
        if (known == null || !known.spelling.equals(target.spelling)) {
            addNew(typed, target.typedAs(typography.key(typed)));
        }
    }

    private void addNew(String typed, Grapheme grapheme) {
        require(
                !grapheme.key.isEmpty() && graphemes.add(grapheme),
                "'" + typed + "' is blank, or already in the alphabet. Map each other spelling to its letter, once.");
    }

    private void addAsPrinted(String typed) {
        Grapheme known = graphemes.find(typography.key(typed));
        if (known != null) {
            graphemes.add(known.typedAs(known.spelling));
        }
    }

    private Grapheme joined(String typed, String text) {
        // As given first: tidying would join a kana to the voicing mark that is its second face.
        List<Grapheme> asGiven = graphemes.read(text);
        List<Grapheme> parts = asGiven != null ? asGiven : graphemes.read(typography.key(text));
        if (parts == null) {
            throw new IllegalArgumentException("The alphabet maps '" + typed + "' to '" + text
                    + "', which its letters do not spell. Map each other spelling to its letter.");
        }
        return new Grapheme(
                text,
                String.join("", parts.stream().map(part -> part.spelling).toList()),
                parts.stream().flatMapToInt(part -> Arrays.stream(part.faces)).toArray(),
                parts.stream().flatMap(part -> part.units.stream()).toList());
    }

    private void addFormsOfScript() {
        switch (script) {
            case HANGUL -> addSyllables();
            case HIRAGANA -> addKatakana();
            case GREEK -> addForm("ς", "σ");
            default -> {}
        }
    }

    private void addSyllables() {
        for (char c = Hangul.FIRST_SYLLABLE; c <= Hangul.LAST_SYLLABLE; c++) {
            addHangul(String.valueOf(c), Hangul.basicJamo(c));
        }
        Hangul.compoundJamo().forEach(this::addHangul);
    }

    private void addHangul(String written, String basicJamo) {
        List<Grapheme> jamo = graphemes.read(basicJamo);
        if (jamo != null) {
            int[] faces = jamo.stream()
                    .flatMapToInt(part -> Arrays.stream(part.faces))
                    .toArray();
            graphemes.add(new Grapheme(written, written, faces, List.of(written)));
        }
    }

    private void addKatakana() {
        for (char c = 'ぁ'; c <= 'ゖ'; c++) {
            addForm(Character.toString(c + HIRAGANA_TO_KATAKANA), String.valueOf(c));
        }
    }

    private void addForm(String form, String of) {
        Grapheme known = graphemes.find(of);
        if (known != null) {
            graphemes.add(new Grapheme(form, form, known.faces, known.units));
        }
    }

    private static UnicodeScript commonestScript(List<String> letters) {
        List<UnicodeScript> scripts = letters.stream()
                .map(letter -> UnicodeScript.of(letter.codePointAt(0)))
                .toList();
        return Collections.max(scripts, Comparator.comparingInt(script -> Collections.frequency(scripts, script)));
    }

    private static void require(boolean holds, String message) {
        if (!holds) {
            throw new IllegalArgumentException(message);
        }
    }
}
