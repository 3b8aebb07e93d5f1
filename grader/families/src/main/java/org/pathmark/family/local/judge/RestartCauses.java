package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pathmark.family.local.run.LandscapeState;
import org.pathmark.wire.Ending;

/** Finds why random restart climbs from the wrong states, or keeps the wrong climb. */
final class RestartCauses {
    static final Map<WalkCause, Predicate<ReplayedWalk>> RESULT_RULES = Map.of(
            WalkCause.RETURNS_LAST_CLIMB, walk -> returns(walk, List::getLast),
            WalkCause.RETURNS_FIRST_CLIMB, walk -> returns(walk, List::getFirst),
            WalkCause.RETURNS_WORST_CLIMB,
                    walk -> returns(
                            walk, ends -> Collections.max(ends, Comparator.comparingDouble(LandscapeState::energy))));

    /** How many random states a run drew, where it had no reason to stop early. */
    private record Draws(int asked, int made) {}

    private final List<Draws> draws;

    RestartCauses(List<WalkRun> runs) {
        draws = runs.stream()
                .filter(run -> run.check().trial().parameter() > 0)
                .flatMap(run -> run.walks().stream()
                        .filter(RestartCauses::endedUnsolved)
                        .map(walk -> new Draws(run.check().trial().parameter(), walk.restarts())))
                .toList();
    }

    /** A search may stop at a neighbour of energy 0 without a call to show it. */
    private static boolean endedUnsolved(ReplayedWalk walk) {
        return walk.ending() == Ending.FOUND
                ? walk.returned().energy() > 0
                : walk.ending() == Ending.RETURNED_NULL
                        && walk.climbs().stream()
                                .allMatch(climb -> climb.getLast().energy() > 0
                                        && LandscapeState.lowest(walk.neighbors(climb.getLast()))
                                                        .energy()
                                                > 0);
    }

    private static boolean returns(ReplayedWalk walk, Function<List<LandscapeState>, LandscapeState> rule) {
        List<LandscapeState> ends = walk.climbs().stream().map(List::getLast).toList();
        if (ends.isEmpty()) {
            return true;
        }
        // A climb that is cut short makes its last move unseen.
        LandscapeState end = rule.apply(ends);
        double returned = walk.returned().energy();
        return returned == end.energy()
                || (returned < end.energy() && walk.neighbors(end).stream().anyMatch(walk.returned()::sameAs));
    }

    /** Returns the causes of too few climbs, or of none from the start. */
    List<WalkCause> of(ReplayedWalk walk, int restarts) {
        boolean tooFew = walk.restarts() < restarts;
        List<WalkCause> causes = new ArrayList<>(tooFew ? ofCount().stream().toList() : List.of());
        if (tooFew == !causes.isEmpty() && skipsStart(walk)) {
            causes.add(WalkCause.SKIPS_START);
        }
        return causes;
    }

    /** Explains a run that had nothing to return. */
    Optional<WalkCause> ofNoClimb(ReplayedWalk walk) {
        return walk.length() == 0 && draws.stream().anyMatch(run -> run.made() > 0)
                ? Optional.of(WalkCause.SKIPS_START)
                : Optional.empty();
    }

    private static boolean skipsStart(ReplayedWalk walk) {
        return !new RestartCheck(walk, 0).climbedFrom(walk.start());
    }

    private Optional<WalkCause> ofCount() {
        int most = draws.stream().mapToInt(Draws::made).max().orElse(-1);
        if (most <= 0) {
            return most == 0 ? Optional.of(WalkCause.NEVER_RESTARTS) : Optional.empty();
        } else if (draws.stream().allMatch(run -> run.made() == run.asked() - 1)) {
            return Optional.of(WalkCause.ONE_RESTART_SHORT);
        }
        // A single draw may as well be in place of the start, and that one comes on top of the restarts.
        return most > 1
                        && draws.stream()
                                .allMatch(run -> run.made() == most
                                        || run.made() == Math.min(most, run.asked())
                                        || run.made() == Math.min(most, run.asked() + 1))
                ? Optional.of(WalkCause.OWN_LIMIT)
                : Optional.empty();
    }
}
