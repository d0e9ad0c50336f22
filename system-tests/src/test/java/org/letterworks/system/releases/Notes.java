package org.letterworks.system.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** Asks a release about its finished work, and keeps the answers. */
final class Notes {
    final List<Exchange> answers = new ArrayList<>();
    private final BlackBox system;

    Notes(BlackBox system) {
        this.system = system;
    }

    void add(String about, String path, String... parts) {
        for (String part : parts) {
            add(about, Request.get(path + part));
        }
    }

    void addAs(String type, String about, String path, String... parts) {
        for (String part : parts) {
            add(about, Request.get(path + part).with("Accept", type));
        }
    }

    void add(String about, Request request) {
        Answer answer = ask(about, request);
        assertThat(answer.status()).as("%s: %s", request, answer).isBetween(200, 299);
    }

    void addRefusal(String about, Request request, int status) {
        assertThat(ask(about, request).status()).as("%s", request).isEqualTo(status);
    }

    private Answer ask(String about, Request request) {
        Answer answer = system.send(request);
        answers.add(new Exchange(about, request, false, answer));
        return answer;
    }
}
