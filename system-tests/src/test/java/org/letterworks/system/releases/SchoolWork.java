package org.letterworks.system.releases;

import static org.letterworks.system.releases.Author.idOf;
import static org.letterworks.system.releases.BlackBox.patiently;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.letterworks.embedded.Ports;

/** Has a release store what site-service keeps: a tenant, its keys, a webhook, and a class that has played. */
final class SchoolWork {
    private final Notes notes;
    private final Author admin;
    private final Author teacher;

    SchoolWork(BlackBox system, Notes notes) throws IOException {
        this.notes = notes;
        this.admin = new Author(system, BlackBox.ADMIN_KEY);
        String tenant = admin.create(Request.post("/v1/tenants", """
                {"id": "north", "name": "North School", "limits": {"words": 1000}}"""));
        this.teacher = new Author(system, newKey("author").path("key").asText());
        notes.add("a tenant", admin.signed(Request.get(tenant)));
        notes.add("an issued key", teacher.signed(Request.get("/v1/caller")));
        withdrawnKey();
        String dataset = deliveredUpload();
        notes.addRefusal("another tenant's list", Request.get(dataset), 404);
        activity(dataset);
    }

    private JsonNode newKey(String role) {
        return admin.succeed(Request.post("/v1/keys", "{\"role\": \"%s\", \"tenantId\": \"north\"}".formatted(role)));
    }

    private void withdrawnKey() {
        JsonNode key = newKey("player");
        admin.succeed(Request.delete("/v1/keys/" + key.path("id").asText()));
        notes.add("the withdrawn keys", admin.signed(Request.get("/v1/keys?withdrawn=true")));
        notes.addRefusal(
                "a withdrawn key", Request.get("/v1/seat").by(key.path("key").asText()), 401);
    }

    /** The tenant uploads nothing else, so the webhook is never called again. */
    private String deliveredUpload() throws IOException {
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", call -> call.sendResponseHeaders(204, -1));
        receiver.start();
        try {
            String url =
                    "http://" + Ports.LOOPBACK + ":" + receiver.getAddress().getPort();
            String webhook = teacher.create(
                    Request.post("/v1/webhooks", "{\"url\": \"%s\", \"events\": [\"dataset.ready\"]}".formatted(url)));
            String dataset = teacher.create(Request.upload("language=en&pipeline=none", Author.WORDS));
            patiently("a delivery")
                    .until(() -> teacher.get(webhook + "/deliveries?status=delivered")
                                    .path("items")
                                    .size()
                            == 1);
            read("a webhook", webhook, "", "/deliveries");
            read("a tenant's list", dataset, "", "/words");
            return dataset;
        } finally {
            receiver.stop(0);
        }
    }

    private void activity(String dataset) {
        String activity = teacher.start("activities", dataset, "\"game\": \"chain\", \"name\": \"Week 7\"");
        teacher.succeed(Request.post(activity + "/accepted-words", "{\"word\": \"tuna\"}"));
        String code = teacher.get(activity).path("code").asText();
        JsonNode joined = teacher.succeed(
                Request.post("/v1/joins", "{\"code\": \"%s\", \"player\": \"Kind Owl\"}".formatted(code)));
        Author child = new Author(teacher.system(), joined.path("key").asText());
        String game = child.create(Request.post("/v1/games", "{}"));
        child.succeed(Request.post(game + "/moves", "{\"word\": \"toad\"}"));
        child.succeed(Request.post(game + "/resignation", "{}"));
        patiently("the end of game " + idOf(game))
                .until(
                        () -> teacher.get(activity + "/players"),
                        players -> players.at("/items/0/right").asInt() == 1
                                && players.at("/items/0/rounds").asInt() == 1);
        read("an activity", activity, "", "/results", "/players", "/report");
        notes.add("an invitation", Request.get("/v1/joins/" + code));
        notes.add("a child's seat", child.signed(Request.get("/v1/seat")));
        notes.add("a child's game", child.signed(Request.get("/v1/games/latest")));
    }

    private void read(String about, String path, String... parts) {
        for (String part : parts) {
            notes.add(about, teacher.signed(Request.get(path + part)));
        }
    }
}
