package org.pathmark.builtin.informed.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Lowers the g of a queued state without moving it in the queue. */
@Mistake(method = "aStar", cause = "priority-changed-in-queue")
public final class ChangesPriorityInPlace extends InformedTextbook {
    @Override
    public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected void enqueue(S state, double g) {
                if (costs.put(state, g) == null) {
                    open.add(new Node<>(state, g, 0));
                }
            }

            @Override
            protected int compare(Node<S> one, Node<S> other) {
                return Double.compare(
                        g(one) + heuristic.estimate(one.state()), g(other) + heuristic.estimate(other.state()));
            }

            @Override
            protected boolean isStale(Node<S> node) {
                return false;
            }

            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return g(node) + step.cost();
            }

            private double g(Node<S> node) {
                return costs.getOrDefault(node.state(), 0.0);
            }
        }.search();
    }
}
