package org.letterworks.dataset.languages;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.letterworks.service.api.Csv;
import org.letterworks.service.api.Page;
import org.letterworks.service.api.Paging;
import org.letterworks.words.Language;
import org.letterworks.words.Languages;

@Path("/v1/languages")
@Tag(name = "Languages")
public class LanguageResource {

    /**
     * A language as it is listed.
     *
     * @param chainRule the rule that its word chains follow unless another is asked for
     * @param blockedWords the length of its built-in list of blocked words
     */
    public record BuiltInLanguage(
            String code,
            String name,
            String script,
            List<String> letters,
            List<String> vowels,
            String chainRule,
            int blockedWords) {}

    private final List<BuiltInLanguage> languages =
            Languages.all().stream().map(LanguageResource::describe).toList();

    @GET
    @Produces({MediaType.APPLICATION_JSON, Csv.MEDIA_TYPE})
    @Operation(summary = "List the built-in languages")
    public Page<BuiltInLanguage> list(@BeanParam Paging paging) {
        return paging.slice(languages);
    }

    private static BuiltInLanguage describe(Language language) {
        return new BuiltInLanguage(
                language.code(),
                language.name(),
                language.script().name().toLowerCase(Locale.ROOT),
                language.letters(),
                language.alphabet().vowels(),
                language.defaultChainRule(),
                Languages.blockedWords(language).size());
    }
}
