package org.letterworks.studio.pages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.net.URI;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SignInTest {
    @Test
    void thePagesMayConnectToTheIssuerOnlyIfTheyAreItsClient() {
        assertThat(signIn("https://id.example:8443/realms/school", "studio", "https://tokens.example/")
                        .issuerOrigins())
                .containsExactly("https://id.example:8443", "https://tokens.example");
        assertThat(signIn("https://id.example", null, null).issuerOrigins()).isEmpty();
    }

    @Test
    void aSettingThatCannotWorkStopsTheStart() {
        assertThatIllegalStateException()
                .isThrownBy(() -> signIn(null, "studio", null))
                .withMessageContaining("LETTERWORKS_ACCESS_OIDC_ISSUER");
        assertThatIllegalStateException()
                .isThrownBy(() -> signIn("id.example", "studio", null))
                .withMessageContaining("not a whole URL");
    }

    private static SignIn signIn(String issuer, String clientId, String tokenOrigin) {
        return new SignIn(
                false,
                false,
                Optional.ofNullable(issuer).map(URI::create),
                Optional.ofNullable(clientId),
                "openid",
                Optional.empty(),
                true,
                Optional.ofNullable(tokenOrigin).map(URI::create),
                Optional.empty());
    }
}
