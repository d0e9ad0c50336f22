package org.letterworks.dataset.catalogue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.dataset.chunks.ChunkSpool;
import org.letterworks.wordlists.WordList;

/** A list that has been read, ready to store with its series. */
public record NewDataset(
        String id,
        @Nullable String name,
        String pipeline,
        @Nullable String submissionId,
        WordList list,
        List<ChunkSpool<?>> series) {}
