package org.letterworks.chains.outcomes;

/**
 * A transposition table of fixed size for proof numbers. Of the entries in a bucket, the one that took the least work
 * gives way. Threads share it without locks: a check word is stored XORed with its data, so a torn entry matches nothing.
 */
final class ProofTable {
    static final long MISSING = 0;
    static final int INFINITE = (1 << 28) - 1;

    private static final int BUCKET = 4;
    private static final int NUMBER_BITS = 28;
    private static final int EFFORT_SHIFT = 2 * NUMBER_BITS;

    private final long[] slots;

    ProofTable(long bytes) {
        long longs = Math.min(1 << 28, Math.max(2 * BUCKET, bytes / Long.BYTES));
        slots = new long[Integer.highestOneBit((int) longs)];
    }

    static long entry(int toWin, int toLose) {
        return (long) toWin << NUMBER_BITS | toLose;
    }

    /** An estimate of the work left to prove that the player to move wins: 0 if done, infinite if disproven. */
    static int toWin(long entry) {
        return (int) (entry >>> NUMBER_BITS) & INFINITE;
    }

    static int toLose(long entry) {
        return (int) entry & INFINITE;
    }

    long get(long hash, long check) {
        int first = bucket(hash);
        for (int slot = first; slot < first + 2 * BUCKET; slot += 2) {
            long data = slots[slot + 1];
            if ((slots[slot] ^ data) == check) {
                return data;
            }
        }
        return MISSING;
    }

    void put(long hash, long check, long entry, long work) {
        int first = bucket(hash);
        int chosen = first;
        long effort = (long) Long.SIZE - Long.numberOfLeadingZeros(work);
        for (int slot = first; slot < first + 2 * BUCKET; slot += 2) {
            long data = slots[slot + 1];
            if ((slots[slot] ^ data) == check) {
                chosen = slot;
                effort = Math.max(effort, effort(data));
                break;
            }
            if (effort(data) < effort(slots[chosen + 1])) {
                chosen = slot;
            }
        }
        long data = (effort << EFFORT_SHIFT) | entry;
        slots[chosen] = check ^ data;
        slots[chosen + 1] = data;
    }

    private static long effort(long data) {
        return data >>> EFFORT_SHIFT;
    }

    private int bucket(long hash) {
        return (int) (hash >>> 32) & (slots.length - 2 * BUCKET);
    }
}
