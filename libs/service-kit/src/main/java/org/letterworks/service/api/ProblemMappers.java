package org.letterworks.service.api;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.letterworks.http.Problem;
import org.letterworks.service.running.Faults;
import org.letterworks.service.storage.Ids;
import org.letterworks.service.storage.StoredJson;

/** Turns every failure of a route into a problem. */
public class ProblemMappers {
    private static final Logger LOG = Logger.getLogger(ProblemMappers.class);

    @ServerExceptionMapper
    public Response refused(Problem problem) {
        Response.ResponseBuilder response =
                Response.status(problem.status()).type(Problem.MEDIA_TYPE).entity(StoredJson.write(problem.body()));
        problem.headers().forEach(response::header);
        return response.build();
    }

    @ServerExceptionMapper({MismatchedInputException.class, JsonProcessingException.class})
    public Response unreadable(JsonProcessingException fault) {
        if (fault instanceof InvalidDefinitionException) {
            return failed(fault);
        }
        return refused(
                fault.getCause() instanceof Problem problem ? problem : Problem.badRequest(JsonFaults.describe(fault)));
    }

    @ServerExceptionMapper
    public Response unrouted(WebApplicationException fault, HttpServerRequest request) {
        if (fault.getCause() instanceof JsonProcessingException json) {
            return unreadable(json);
        }
        if (fault.getCause() instanceof Problem problem) {
            return refused(problem);
        }
        int status = fault.getResponse().getStatus();
        String route = request.method() + " " + Problem.quote(request.path());
        return switch (status) {
            case 404, 405 ->
                refused(Problem.of(status, "There is no route " + route + ". The OpenAPI document lists them."));
            case 406 -> refused(Problem.of(status, route + " has no answer of the type in Accept. Try */*."));
            case 413 -> refused(Problem.tooLarge("The body is larger than " + route + " takes. Send less."));
            case 415 ->
                refused(Problem.of(status, route + " does not take this Content-Type. Send JSON as application/json."));
            default ->
                status < 500
                        ? refused(Problem.of(
                                status, "The request to " + route + " cannot be read. Check its headers and body."))
                        : failed(fault);
        };
    }

    @ServerExceptionMapper
    public Response failed(Throwable fault) {
        if (Faults.isPassing(fault)) {
            LOG.warnf("A request met a passing fault: %s", fault.toString());
            return refused(Problem.unavailable("The database does not answer just now. Try again."));
        }
        String incident = Ids.next();
        LOG.errorf(fault, "Incident %s", incident);
        return refused(Problem.of(500, "Letterworks failed. Its log has the cause, under incident " + incident + "."));
    }
}
