package org.letterworks.dataset.importing;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.RestForm;
import org.jboss.resteasy.reactive.multipart.FileUpload;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;
import org.jboss.resteasy.reactive.server.core.CurrentRequestManager;
import org.jspecify.annotations.Nullable;
import org.letterworks.dataset.catalogue.DatasetSummary;
import org.letterworks.http.Problem;
import org.letterworks.service.api.Idempotent;
import org.letterworks.service.storage.Ids;
import org.letterworks.service.storage.StoredJson;

@Path(UploadResource.PATH)
@Tag(name = "Datasets")
public class UploadResource {

    static final String PATH = "/v1/datasets";

    private static final Logger LOG = Logger.getLogger(UploadResource.class);
    private static final String SUMMARY = "Import a word list: the body, or the multipart field file";
    private static final List<String> FORM_FIELDS = List.of("file", "alphabet", "blockedWords");
    private static final int LONGEST_FILE_NAME = 100;

    private final Importer importer;
    private final ObjectMapper json;

    UploadResource(Importer importer, ObjectMapper json) {
        this.importer = importer;
        this.json = json;
    }

    @POST
    @Idempotent
    @Consumes(MediaType.APPLICATION_OCTET_STREAM)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = SUMMARY)
    @APIResponse(
            responseCode = "201",
            description = "The new dataset",
            content = @Content(schema = @Schema(implementation = DatasetSummary.class)))
    @APIResponse(
            responseCode = "200",
            description = "With dryRun, what an import would give",
            content = @Content(schema = @Schema(implementation = Preview.class)))
    public Response upload(@BeanParam ImportQuery query, @Nullable File body) {
        if (body == null) {
            throw Problem.unprocessable(
                    "The body is empty. Send the word list as the body, or as the multipart field file.");
        }
        return answer(body, query.request(json, null, null, null), query.dryRun);
    }

    @POST
    @Idempotent
    @Consumes(MediaType.MULTIPART_FORM_DATA)
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = SUMMARY)
    @APIResponse(
            responseCode = "201",
            description = "The new dataset",
            content = @Content(schema = @Schema(implementation = DatasetSummary.class)))
    public Response uploadForm(
            @BeanParam ImportQuery query,
            @RestForm("file") List<FileUpload> files,
            @RestForm("alphabet") @Nullable String alphabet,
            @RestForm("blockedWords") @Nullable String blockedWords) {
        requireKnownFields();
        if (files.size() != 1) {
            throw Problem.badRequest(
                    "The form has %d files in the field file. Send one, with a file name, as curl -F file=@words.txt does."
                            .formatted(files.size()));
        }
        FileUpload file = files.get(0);
        return answer(
                file.uploadedFile().toFile(), query.request(json, nameOf(file), alphabet, blockedWords), query.dryRun);
    }

    private static void requireKnownFields() {
        Iterable<String> fields = CurrentRequestManager.get().getFormData();
        for (String field : fields == null ? List.<String>of() : fields) {
            if (!FORM_FIELDS.contains(field)) {
                throw Problem.badRequest(
                        "The form field %s is not known. The form takes %s; give everything else in the query."
                                .formatted(Problem.quote(field), String.join(", ", FORM_FIELDS)));
            }
        }
    }

    private static @Nullable String nameOf(FileUpload file) {
        String name = Objects.requireNonNullElse(file.fileName(), "").replaceAll("(?s).*[/\\\\]|\\p{Cc}", "");
        return name.isBlank()
                ? null
                : name.codePoints()
                        .limit(LONGEST_FILE_NAME)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining());
    }

    private Response answer(File file, ImportRequest request, boolean dryRun) {
        try {
            if (dryRun) {
                return Response.ok(importer.preview(file.toPath(), request)).build();
            }
            DatasetSummary dataset = importer.store(Ids.next(), file.toPath(), request, null);
            return Response.status(Response.Status.CREATED)
                    .header(HttpHeaders.LOCATION, PATH + "/" + dataset.id())
                    .entity(dataset)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The import's own faults are unchecked, so this one arose while the request was being received. */
    @ServerExceptionMapper
    public Response unreceived(IOException fault) {
        LOG.warnf("An upload was not received whole: %s", fault.toString());
        Problem problem =
                Problem.badRequest("The upload was cut short, or is not a well-formed multipart form. Send it again.");
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(StoredJson.write(problem.body()))
                .build();
    }
}
