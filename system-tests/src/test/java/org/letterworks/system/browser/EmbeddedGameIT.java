package org.letterworks.system.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.letterworks.system.PackagedSystem;

class EmbeddedGameIT {
    @RegisterExtension
    final Visitor child = new Visitor();

    @Test
    void theGuidesPagePlaysFromAnotherOriginWithAPlayersKey() {
        child.provokes(422);
        OtherSite.publish(ApiGuide.examples().stream()
                .filter(example -> example.language().equals("html"))
                .findFirst()
                .orElseThrow()
                .code()
                .replace("https://letterworks.example", PackagedSystem.url().toString())
                .replace("PLAYER_KEY", PackagedSystem.PLAYER.secret())
                .replace("DATASET_ID", Lists.upload("en", Lists.ANIMALS)));
        child.page.navigate(OtherSite.ORIGIN);
        Locator status = child.page.locator("[role=status]");
        assertThat(status).hasText("You begin.");

        play("toad");
        assertThat(child.page.locator("li")).hasText(new String[] {"toad", "dog"});
        assertThat(status).hasText("Next: a word that starts with g.");
        play("dog");
        assertThat(status).containsText("already used");
    }

    private void play(String word) {
        child.field("Your word").fill(word);
        child.field("Your word").press("Enter");
    }
}
