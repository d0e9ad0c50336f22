package org.letterworks.service.messaging;

import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.letterworks.http.Problem;
import org.letterworks.service.access.Allow;
import org.letterworks.service.access.Role;
import org.letterworks.service.api.Csv;
import org.letterworks.service.api.Page;
import org.letterworks.service.api.Paging;
import org.letterworks.service.api.SafeToRepeat;

/** Each service has dead letters of its own, so the path names the service. */
@Path("/v1/dead-letters/{service}")
@Allow(Role.AUTHOR)
@Tag(name = "Dead letters")
public class DeadLetterResource {
    private static final String SERVICE = "dataset, design, evaluation or wordchain";

    private final DeadLetters deadLetters;
    private final String application;

    DeadLetterResource(DeadLetters deadLetters, @ConfigProperty(name = "quarkus.application.name") String application) {
        this.deadLetters = deadLetters;
        this.application = application;
    }

    @GET
    @Produces({MediaType.APPLICATION_JSON, Csv.MEDIA_TYPE})
    @Operation(summary = "List the records that the service could not handle, oldest first")
    public Page<DeadLettered> list(
            @RestPath @Parameter(description = SERVICE) String service, @BeanParam Paging paging) {
        return of(service).list(paging);
    }

    @POST
    @Path("{id}/replay")
    @SafeToRepeat
    @Operation(summary = "Handle a dead letter again, and remove it if that works")
    @APIResponse(responseCode = "204", description = "Handled")
    public void replay(@RestPath @Parameter(description = SERVICE) String service, @RestPath String id) {
        of(service).replay(id);
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Discard a dead letter")
    public void discard(@RestPath @Parameter(description = SERVICE) String service, @RestPath String id) {
        of(service).discard(id);
    }

    private DeadLetters of(String service) {
        if (!application.equals(service + "-service")) {
            throw Problem.of(
                    404, "This is %s. It has no dead letters of %s.".formatted(application, Problem.quote(service)));
        }
        return deadLetters;
    }
}
