package org.letterworks.chains.counting;

import java.util.Arrays;

/** Numbers states of two longs in the order met. Open addressing, so that a state costs no object. */
final class StateTable {
    private long[] states = new long[16];
    private int[] slots = new int[16];
    private int size;

    int size() {
        return size;
    }

    long balances(int state) {
        return states[2 * state];
    }

    long flags(int state) {
        return states[2 * state + 1];
    }

    long bytes() {
        return (long) states.length * Long.BYTES + (long) slots.length * Integer.BYTES;
    }

    int number(long balances, long flags) {
        if (2 * size == slots.length) {
            grow();
        }
        int slot = slotOf(balances, flags);
        if (slots[slot] == 0) {
            states[2 * size] = balances;
            states[2 * size + 1] = flags;
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int slotOf(long balances, long flags) {
        long mixed = balances * 0x9E3779B97F4A7C15L + flags;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        int mask = slots.length - 1;
        int slot = (int) (mixed >>> 32) & mask;
        while (slots[slot] != 0 && (balances(slots[slot] - 1) != balances || flags(slots[slot] - 1) != flags)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        states = Arrays.copyOf(states, 2 * states.length);
        slots = new int[2 * slots.length];
        for (int state = 0; state < size; state++) {
            slots[slotOf(balances(state), flags(state))] = state + 1;
        }
    }
}
