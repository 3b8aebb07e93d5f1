package staff;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import river.Crossing;

public class Reference implements Crossing {
    /** Who is still on the first bank. */
    record Bank(int missionaries, int cannibals, boolean boat) {}

    @Override
    public Problem<?> problem(int missionaries, int cannibals, int boat) {
        return new Problem<Bank>() {
            @Override
            public Bank start() {
                return new Bank(missionaries, cannibals, true);
            }

            @Override
            public boolean isGoal(Bank bank) {
                return bank.missionaries() + bank.cannibals() == 0;
            }

            @Override
            public List<Step<Bank>> successors(Bank bank) {
                List<Step<Bank>> steps = new ArrayList<>();
                int sign = bank.boat() ? -1 : 1;
                for (int m = 0; m <= boat; m++) {
                    for (int c = m == 0 ? 1 : 0; m + c <= boat; c++) {
                        Bank next = new Bank(bank.missionaries() + sign * m, bank.cannibals() + sign * c, !bank.boat());
                        if (isSafe(next.missionaries(), next.cannibals())
                                && isSafe(missionaries - next.missionaries(), cannibals - next.cannibals())) {
                            steps.add(new Step<>(next, 1));
                        }
                    }
                }
                return steps;
            }
        };
    }

    boolean isSafe(int missionaries, int cannibals) {
        return cannibals >= 0 && (missionaries == 0 || missionaries >= cannibals);
    }
}
