package org.letterworks.chains.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.letterworks.chains.rules.Linking;

/** Numbers the units of a list in the order met, and counts how often each occurs. */
final class Units {
    final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private int[] occurrences = new int[64];

    int number(String name) {
        Integer known = numbers.get(name);
        if (known != null) {
            return known;
        }
        numbers.put(name, names.size());
        names.add(name);
        if (names.size() > occurrences.length) {
            occurrences = Arrays.copyOf(occurrences, 2 * occurrences.length);
        }
        return names.size() - 1;
    }

    void count(String name) {
        int unit = number(name);
        occurrences[unit]++;
    }

    int occurrences(int unit) {
        return occurrences[unit];
    }

    /** Every pair {tail, head} that links, in the direction of play, among the units met. */
    List<int[]> links(Linking linking) {
        List<int[]> links = new ArrayList<>();
        for (int last = 0; last < names.size(); last++) {
            for (String name : linking.firstsAfter(names.get(last))) {
                Integer first = numbers.get(name);
                if (first != null) {
                    links.add(linking.options().backwards() ? new int[] {first, last} : new int[] {last, first});
                }
            }
        }
        return links;
    }
}
