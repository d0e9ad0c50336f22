package org.letterworks.dataset.chunks;

import java.util.List;
import java.util.function.Function;

/**
 * A kind of list that a dataset has.
 *
 * @param name it is stored, so it never changes
 * @param tags the labels by which an item can be picked out
 */
public record Series<T>(String name, Class<T> type, Function<T, List<String>> tags) {}
