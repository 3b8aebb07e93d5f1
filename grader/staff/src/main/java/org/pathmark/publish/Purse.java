package org.pathmark.publish;

/** Shares points out by weight, in hundredths that add up to the whole exactly. */
final class Purse {
    private final int hundredths;
    private final double totalWeight;
    private double spentWeight;
    private int spent;

    Purse(int points, double totalWeight) {
        this.hundredths = 100 * points;
        this.totalWeight = totalWeight;
    }

    int take(double weight) {
        spentWeight += weight;
        int share = (int) Math.round(hundredths * spentWeight / totalWeight) - spent;
        spent += share;
        return share;
    }
}
