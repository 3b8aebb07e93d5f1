package org.pathmark.family.annealer.judge;

import org.pathmark.judge.LikelyCause;

/** The usual mistakes in designing an annealer. */
public enum AnnealerCause implements LikelyCause {
    CHANGED_IN_PLACE(
            "The move is made in the array that was passed in, so a refused move cannot be undone. Copy it first."),
    CITY_OVERWRITTEN("A city is overwritten before it has been moved, so another appears twice."),
    WRONG_LENGTH(
            "A neighbour has as many entries as the array that was passed in. A tour does not repeat its first city at the end."),
    NEVER_MOVES("Every neighbour is the solution itself. Make the move in the array that you return."),
    POSITIONS_NEVER_MOVE("Some positions are never chosen. The upper bound of nextInt is exclusive."),
    ONLY_ADJACENT("Only cities that are next to each other change places, so a city takes many steps to get anywhere."),
    KEEPS_THE_COUNT("Every move keeps the number of items, so choices with more or fewer are out of reach."),
    ONLY_ADDS("No move takes an item out, so an early choice can never be undone."),
    MOVE_TOO_LARGE(
            "A neighbour has little in common with the solution that it came from, so each step is a new guess. Change one small thing."),
    SIGN_FLIPPED("The energy is higher for better solutions. Annealing looks for the lowest energy."),
    CONSTANT_ENERGY(
            "The energy is the same for every solution. It must depend on what the array holds, and not on its indexes."),
    ENERGY_ROUNDED("Different solutions get the same energy. Look for a cast, or a division of whole numbers."),
    OPEN_TOUR("The leg from the last city back to the first is left out."),
    SQUARED_LEGS("Each leg is squared before the sum, which ranks tours differently from their length."),
    VALUE_PER_WEIGHT("The energy follows value for weight. The goal is the total value, and weight is only a limit."),
    NO_PENALTY(
            "Nothing holds the walk within the capacity. Add a penalty for overweight, or propose only choices that fit."),
    WEAK_PENALTY("The penalty for an item's weight is less than the value that the item brings, so overfilling pays."),
    BELOW_ZERO("The schedule passes zero before the steps run out. Below zero, exp(−Δ / T) is no probability."),
    NEVER_COOLS(
            "The temperature is the same at every step. A division of whole numbers, such as step / steps, gives 0."),
    HEATS_UP("The temperature rises. Annealing starts hot and ends cold."),
    COOLS_TOO_FAST(
            "It is cold almost from the start, so the walk stays in the first valley that it finds. Start near the size of a typical rise in your energy, and spread the cooling over all the steps."),
    COOLS_TOO_SLOWLY(
            "It is still hot when the steps run out, so the walk never settles. End well below the size of a small rise in your energy.");

    private final String hint;

    AnnealerCause(String hint) {
        this.hint = hint;
    }

    @Override
    public String hint() {
        return hint;
    }
}
