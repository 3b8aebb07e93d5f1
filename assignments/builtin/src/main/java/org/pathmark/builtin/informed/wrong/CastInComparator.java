package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Compares priorities by casting their difference to an int. */
@Mistake(method = "aStar", cause = "fractions-lost")
public final class CastInComparator extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected int compare(Node<S> one, Node<S> other) {
                return (int) (one.f() - other.f());
            }
        }.search();
    }
}
