package org.letterworks.dataset.chunks;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;

/** A stored series, or the items of it that bear one tag, with one chunk in memory at a time. For one thread. */
final class ChunkedList<T> extends AbstractList<T> {

    private final IntFunction<List<T>> load;

    /** Chunk {@code i} holds the items from {@code starts[i]} up to {@code starts[i + 1]}. */
    private final int[] starts;

    private int loaded = -1;
    private List<T> chunk = List.of();

    ChunkedList(List<Integer> sizes, IntFunction<List<T>> load) {
        this.load = load;
        starts = new int[sizes.size() + 1];
        for (int i = 0; i < sizes.size(); i++) {
            starts[i + 1] = starts[i] + sizes.get(i);
        }
    }

    @Override
    public T get(int index) {
        Objects.checkIndex(index, size());
        int number = loaded >= 0 && starts[loaded] <= index ? loaded : 0;
        while (starts[number + 1] <= index) {
            number++;
        }
        if (number != loaded) {
            chunk = load.apply(number);
            loaded = number;
        }
        return chunk.get(index - starts[number]);
    }

    @Override
    public int size() {
        return starts[starts.length - 1];
    }
}
