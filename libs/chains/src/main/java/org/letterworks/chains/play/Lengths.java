package org.letterworks.chains.play;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The shape of a distribution of game lengths. A normal one has skewness 0 and excess kurtosis 0. All is 0 for no games.
 *
 * @param shares the fraction of the games that have each length
 */
public record Lengths(
        SortedMap<Integer, Double> shares, double mean, double sd, double skewness, double excessKurtosis) {

    public static Lengths of(Map<Integer, BigInteger> games) {
        BigDecimal total = new BigDecimal(games.values().stream().reduce(BigInteger.ZERO, BigInteger::add));
        SortedMap<Integer, Double> shares = new TreeMap<>();
        games.forEach((length, count) -> shares.put(
                length,
                new BigDecimal(count).divide(total, MathContext.DECIMAL64).doubleValue()));
        double mean = moment(shares, 0, 1);
        double variance = moment(shares, mean, 2);
        if (shares.size() < 2) {
            return new Lengths(shares, mean, 0, 0, 0);
        }
        return new Lengths(
                shares,
                mean,
                Math.sqrt(variance),
                moment(shares, mean, 3) / Math.pow(variance, 1.5),
                moment(shares, mean, 4) / (variance * variance) - 3);
    }

    private static double moment(Map<Integer, Double> shares, double about, int power) {
        return shares.entrySet().stream()
                .mapToDouble(entry -> entry.getValue() * Math.pow(entry.getKey() - about, power))
                .sum();
    }
}
