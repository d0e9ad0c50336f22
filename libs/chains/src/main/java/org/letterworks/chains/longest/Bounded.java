package org.letterworks.chains.longest;

/** A flow, and a number of words that no chain exceeds. */
record Bounded(Flow flow, int upperBound) {}
