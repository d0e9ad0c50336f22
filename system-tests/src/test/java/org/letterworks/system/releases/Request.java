package org.letterworks.system.releases;

import java.util.Map;
import java.util.TreeMap;

/** A request to the HTTP API. */
record Request(String method, String path, Map<String, String> headers, String body) {
    static Request get(String path) {
        return new Request("GET", path, null, null);
    }

    static Request delete(String path) {
        return new Request("DELETE", path, null, null);
    }

    static Request post(String path, String json) {
        return new Request("POST", path, Map.of("Content-Type", "application/json"), json);
    }

    static Request upload(String query, String content) {
        return new Request(
                "POST", "/v1/datasets?" + query, Map.of("Content-Type", "application/octet-stream"), content);
    }

    Request with(String header, String value) {
        Map<String, String> more = new TreeMap<>(headers == null ? Map.of() : headers);
        more.put(header, value);
        return new Request(method, path, more, body);
    }

    /** Sent with this key in place of the usual author's. */
    Request by(String key) {
        return with("Authorization", "Bearer " + key);
    }

    @Override
    public String toString() {
        return method + " " + path + (headers == null ? "" : " " + headers);
    }
}
