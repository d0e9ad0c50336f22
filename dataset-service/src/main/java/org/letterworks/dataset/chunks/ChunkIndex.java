package org.letterworks.dataset.chunks;

import java.util.List;
import java.util.Map;

/** For each tag, how many items bear it in each chunk. A list may stop short of the chunks that have none. */
record ChunkIndex(Map<String, List<Integer>> counts) {

    /** The chunk that holds the index. */
    static final int NUMBER = -1;

    /** Every item bears this tag. */
    static final String ANY = "";
}
