package org.letterworks.site.joins;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.letterworks.http.Problem;
import org.letterworks.messages.ActivityMessage.BadFrameOrigin;
import org.letterworks.messages.ApiMessage.TooManyEntries;
import org.letterworks.service.storage.Sql;

/** Keeps the origins that may frame each tenant's activities. They go into a header, so nothing else may be among them. */
@Singleton
class Framing {
    private static final int MOST = 50;
    private static final Pattern ORIGIN = Pattern.compile("https?://[a-z0-9][a-z0-9.-]{0,252}(:[0-9]{1,5})?");

    private final Sql database;

    Framing(Sql database) {
        this.database = database;
    }

    List<String> originsOf(String tenantId) {
        return database.list(
                "select unnest(origins) from frame_origin where tenant_id = ?", row -> row.getString(1), tenantId);
    }

    List<String> replace(String tenantId, List<String> typed) {
        if (typed.size() > MOST) {
            throw Problem.unprocessable(new TooManyEntries("origins", typed.size(), MOST));
        }
        List<String> origins = typed.stream().map(Framing::checked).distinct().toList();
        database.update("""
                        insert into frame_origin (tenant_id, origins) values (?, ?)
                        on conflict (tenant_id) do update set origins = excluded.origins""", tenantId, origins.toArray(String[]::new));
        return origins;
    }

    private static String checked(String typed) {
        String origin = typed.strip().toLowerCase(Locale.ROOT).replaceFirst("/$", "");
        if (!ORIGIN.matcher(origin).matches()) {
            throw Problem.unprocessable(new BadFrameOrigin(typed)).about("origins", List.of());
        }
        return origin;
    }
}
