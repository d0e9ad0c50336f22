package org.letterworks.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.letterworks.system.browser.Accessibility.assertNothingSerious;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A teacher puts a code on the board, a child plays on a phone, and the teacher sees how it went. */
class ClassIT {
    /** No letter is in two words, and there is a cube for each place, so no right start can block a word's end. */
    private static final String THREE_WORDS = "cat\ndog\nhen\n";

    private static final String THEIR_CUBES = "[[c,d,h], [a,o,e], [t,g,n]]";

    @RegisterExtension
    final Visitor teacher = new Visitor();

    @RegisterExtension
    final Visitor phone = new Visitor();

    private Child child;

    @BeforeEach
    void takeAPhone() {
        phone.page.setViewportSize(360, 640);
        // As in the Safari of an older iPad.
        phone.page.addInitScript("delete AbortSignal.timeout; delete HTMLFormElement.prototype.requestSubmit");
        child = new Child(phone.page.locator("body"));
    }

    @Test
    void aRoundOfCubesFitsThePhoneAndOutlivesAReloadAndALossOfNetwork() throws IOException {
        phone.provokes(404);
        phone.expects("ERR_INTERNET_DISCONNECTED");
        openTheClassTabOfThreeWords();
        String code = getACode();

        phone.page.navigate("/play");
        typeCode("AAAA AAAA");
        assertThat(phone.main()).containsText("No game has this code.");
        assertNothingSerious(phone.page);
        typeCode(code.toLowerCase(Locale.ROOT));
        assertThat(phone.field("Your first name")).isVisible();
        assertNothingSerious(phone.page);
        child.joinAs("Mina");

        String hard = child.wordOnTheCard();
        child.lay(new StringBuilder(hard).reverse().toString());
        assertThat(child.verdict()).containsText("Not quite");
        for (String part : List.of(".word-card", ".tray", ".table-top", ".verdict", ".cube-board > .row")) {
            assertThat(phone.page.locator(part)).isInViewport(new IsInViewportOptions().setRatio(1));
        }
        assertNothingSerious(phone.page);
        phone.page.reload();
        assertThat(child.verdict()).containsText("Not quite");
        child.button("Skip").dblclick();
        assertThat(phone.main()).containsText("Card 2 of 3");

        phone.page.context().setOffline(true);
        spellTheCard();
        assertThat(phone.page.locator(".offline")).containsText("No connection");
        spellTheCard();
        assertThat(phone.main()).containsText("You spelled 2 of 3 words by yourself.");
        phone.page.context().setOffline(false);
        assertNothingSerious(phone.page);

        assertThat(figuresOf("Mina")).containsText(new String[] {"2", "1", "1", "2"});
        assertNothingSerious(teacher.page);
        try (PDDocument cards = Loader.loadPDF(teacher.download("Print cards for these"))) {
            Assertions.assertThat(new PDFTextStripper().getText(cards).lines())
                    .filteredOn(THREE_WORDS.lines().toList()::contains)
                    .containsOnly(hard);
        }
    }

    /** The browser that runs the tests has no voice, so it is given one that writes down what it says. */
    @Test
    void aWordThatIsSpelledFromHearingIsSaidAndNotShown() {
        phone.page.addInitScript("""
                window.said = [];
                window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
                speechSynthesis.getVoices = () => [{ lang: 'ko-KR' }, { lang: 'en-GB' }];
                speechSynthesis.speak = ({ text, lang }) => said.push(`${lang} ${text}`);""");
        openTheClassTabOfThreeWords();
        teacher.page.locator("[name=level]").selectOption("listen");
        phone.page.navigate("/play/" + getACode().replace(" ", ""));
        child.joinAs("Mina");

        phone.page.locator(".word-card.heard button").click();

        String word = child.wordOnTheCard();
        Assertions.assertThat(phone.page.evaluate("said")).isEqualTo(List.of("en-GB " + word, "en-GB " + word));
        assertThat(phone.page.locator(".word-card b")).hasCSS("width", "1px");
        assertThat(phone.page.locator(".word-card img")).isHidden();
        assertThat(phone.page.locator(".tray")).hasText("");
        spellTheCard();
    }

    @Test
    void aRefusedWordIsAcceptedWithAClickAndAChildWhoGivesUpIsToldTheResult() {
        phone.provokes(404);
        phone.provokes(422);
        teacher.open(Lists.upload("en", Lists.ANIMALS), "/class");
        teacher.field("Word chain").check();
        teacher.field("The bot plays the first word").uncheck();
        phone.page.navigate("/play/" + getACode().replace(" ", ""));
        child.button("Give me a made-up name").click();

        child.say("bird");
        assertThat(phone.page.locator("[role=alert]")).containsText("bird");
        child.say("toad");
        assertThat(child.wordsPlayed()).hasText(new String[] {"toad", "dog"});
        assertThat(phone.page.locator(".turn img").last()).isVisible();
        assertNothingSerious(phone.page);
        phone.page.reload();
        assertThat(child.wordsPlayed()).hasText(new String[] {"toad", "dog"});
        child.giveUp();
        assertThat(phone.main()).containsText("The bot wins this time.");

        teacher.button("Accept").click();
        assertThat(teacher.main()).containsText("None so far.");
        child.button("Play again").click();
        assertThat(child.wordsPlayed()).hasCount(0);
        child.say("bird");
        assertThat(child.wordsPlayed()).hasText(new String[] {"bird", "dog"});

        teacher.button("Close the activity").click();
        assertThat(teacher.button("Open it again")).isVisible();
        phone.page.reload();
        assertThat(phone.main()).containsText("This game has been closed.");
    }

    private void openTheClassTabOfThreeWords() {
        String dataset = Lists.upload("en", THREE_WORDS);
        teacher.starts(
                "/v1/designs",
                dataset,
                "cubeCount: 3, constraints: {wholeAlphabet: false, ownedCubes: %s}".formatted(THEIR_CUBES));
        teacher.open(dataset, "/class");
    }

    private String getACode() {
        teacher.button("Get a code").click();
        assertThat(teacher.main()).containsText("Nobody has joined yet.");
        return teacher.page.locator(".class-board .code").textContent();
    }

    private void typeCode(String code) {
        phone.field("The code on the board").fill(code);
        child.button("Go").click();
    }

    private void spellTheCard() {
        child.lay(child.wordOnTheCard());
        assertThat(child.verdict()).containsText("Well done!");
        child.button("Next card").press("Enter");
    }

    /** Right, wrong, rounds and best score. */
    private Locator figuresOf(String name) {
        return teacher.page.locator("tr:has(bdi:text-is('%s')) .numeric".formatted(name));
    }
}
