package org.letterworks.dataset.chunks;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.letterworks.service.storage.StoredJson;

/** A chunk's bytes: gzipped JSON, less the fields that are null. */
final class ChunkCodec {

    private static final ObjectMapper JSON =
            StoredJson.MAPPER.copy().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private ChunkCodec() {}

    static byte[] encode(List<?> items) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new QuickGzip(bytes)) {
            JSON.writeValue(out, items);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    static <T> List<T> decode(byte[] content, Class<T> type) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(content), 8192)) {
            return JSON.readerForListOf(type).readValue(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, 8192);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
