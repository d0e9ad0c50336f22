package org.letterworks.dataset.importing;

import jakarta.ws.rs.core.Response;
import java.util.List;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.http.ProblemBody;
import org.letterworks.service.storage.StoredJson;
import org.letterworks.wordlists.ImportException;

/** Answers a list that cannot be read with a problem that a page can act on. */
public class ImportProblems {

    /**
     * @param parameter the one that would settle the matter
     * @param candidates values of it that are worth trying
     */
    record ImportProblem(
            String type,
            String title,
            int status,
            String detail,
            @Nullable String parameter,
            List<String> candidates) {}

    @ServerExceptionMapper
    public Response refused(ImportException fault) {
        ProblemBody body = Problem.of(
                        fault.kind() == ImportException.Kind.TOO_LARGE ? 413 : 422, String.valueOf(fault.getMessage()))
                .body();
        ImportProblem problem = new ImportProblem(
                body.type(),
                body.title(),
                body.status(),
                body.detail(),
                fault.parameter().orElse(null),
                fault.candidates());
        return Response.status(body.status())
                .type(Problem.MEDIA_TYPE)
                .entity(StoredJson.write(problem))
                .build();
    }
}
