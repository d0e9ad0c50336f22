package org.letterworks.dataset.chunks;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Gathers a series on disk while a list is read, so that neither the heap nor a transaction has to hold it. */
public final class ChunkSpool<T> implements Closeable {

    private static final int CHUNK_SIZE = 2000;

    final Series<T> series;

    private final FileChannel file;
    private final List<Integer> sizes = new ArrayList<>();
    private final List<T> pending = new ArrayList<>();
    private final Map<String, List<Integer>> counts = new HashMap<>();

    public ChunkSpool(Series<T> series) throws IOException {
        this.series = series;
        file = FileChannel.open(
                Files.createTempFile("letterworks-chunks-", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    public void add(T item) {
        pending.add(item);
        count(ChunkIndex.ANY);
        series.tags().apply(item).forEach(this::count);
        if (pending.size() == CHUNK_SIZE) {
            flush();
        }
    }

    private void count(String tag) {
        List<Integer> byChunk = counts.computeIfAbsent(tag, absent -> new ArrayList<>());
        while (byChunk.size() <= sizes.size()) {
            byChunk.add(0);
        }
        byChunk.set(sizes.size(), byChunk.get(sizes.size()) + 1);
    }

    private void flush() {
        byte[] chunk = ChunkCodec.encode(pending);
        try {
            Channels.newOutputStream(file).write(chunk);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        sizes.add(chunk.length);
        pending.clear();
    }

    /** Gives each chunk with its number, the index included. */
    void drain(BiConsumer<Integer, byte[]> chunks) {
        if (!pending.isEmpty()) {
            flush();
        }
        chunks.accept(ChunkIndex.NUMBER, ChunkCodec.encode(List.of(new ChunkIndex(counts))));
        try {
            InputStream in = Channels.newInputStream(file.position(0));
            for (int number = 0; number < sizes.size(); number++) {
                chunks.accept(number, in.readNBytes(sizes.get(number)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
