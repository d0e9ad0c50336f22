package org.letterworks.wordchain.lists;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.rules.ChainRule;
import org.letterworks.chains.rules.ChainRules;
import org.letterworks.chains.rules.SoundChange;
import org.letterworks.service.api.Csv;
import org.letterworks.service.api.Page;
import org.letterworks.service.api.Paging;
import org.letterworks.words.Language;
import org.letterworks.words.Languages;

@Path("/v1/chain-rules")
@Tag(name = "Chain rules")
public class RuleResource {

    /**
     * A built-in rule.
     *
     * @param script the only script that it fits, or null for all
     * @param languages the built-in languages that it fits
     * @param options its defaults
     */
    public record Rule(
            String id,
            String description,
            @Nullable String script,
            List<String> languages,
            List<SoundChange> soundChanges,
            List<String> skippedEndings,
            List<String> losingTails,
            Options options) {}

    @GET
    @Produces({MediaType.APPLICATION_JSON, Csv.MEDIA_TYPE})
    @Operation(summary = "List the built-in rules")
    public Page<Rule> list(@BeanParam Paging paging) {
        return paging.slice(
                ChainRules.all().stream().map(RuleResource::describe).toList());
    }

    private static Rule describe(ChainRule rule) {
        return new Rule(
                rule.id(),
                rule.description(),
                rule.script() == null ? null : rule.script().name().toLowerCase(Locale.ROOT),
                Languages.all().stream().filter(rule::fits).map(Language::code).toList(),
                rule.soundChanges(),
                rule.skippedEndings(),
                rule.losingTails(),
                Options.NONE.filledFor(rule));
    }
}
