package org.letterworks.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pages' language over a slow or broken network, and on a system with few fonts. */
class PageLanguageIT {
    private static final String RUSSIAN = "**/messages/ru.json";

    @RegisterExtension
    final Visitor visitor = new Visitor();

    private Locator menu;

    @BeforeEach
    void openAPage() {
        visitor.page.navigate("/");
        menu = visitor.page.locator(".locale select");
        visitor.awaitView();
    }

    @Test
    void aChoiceOutlivesAReloadThatComesBeforeItsWords() {
        chooseRussianAndHoldItsWords();
        visitor.page.reload();

        assertThat(visitor.page.locator("html")).hasAttribute("lang", "ru");
    }

    @Test
    void theLastChoiceWinsWhicheverWordsComeFirst() {
        Route russian = chooseRussianAndHoldItsWords();
        menu.selectOption("ko");
        assertThat(visitor.page.locator("footer")).containsText(Pattern.compile("[가-힣]"));
        menu.evaluate("(drawn) => drawn.dataset.old = ''");

        russian.resume();
        assertThat(visitor.page.locator(".locale select:not([data-old])")).hasValue("ko");
    }

    @Test
    void theMenuGoesBackIfTheWordsDoNotCome() {
        visitor.provokes(502);
        chooseRussianAndHoldItsWords().fulfill(new Route.FulfillOptions().setStatus(502));

        assertThat(menu).hasValue("en");
    }

    @Test
    void hangulAndKanaAreNotBoxesWhateverFontsTheSystemHas() {
        Object distinctShapes = visitor.page.evaluate("""
                () => new Set([...'한글ねこ'].map((letter) => {
                  const pen = document.createElement('canvas').getContext('2d');
                  pen.font = `40px ${getComputedStyle(document.body).fontFamily}`;
                  pen.fillText(letter, 0, 40);
                  return pen.canvas.toDataURL();
                })).size""");

        Assertions.assertThat(distinctShapes).isEqualTo(4);
    }

    private Route chooseRussianAndHoldItsWords() {
        List<Route> held = new ArrayList<>();
        visitor.page.route(RUSSIAN, route -> {
            if (held.isEmpty()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        menu.selectOption("ru");
        visitor.page.waitForCondition(() -> !held.isEmpty());
        return held.get(0);
    }
}
