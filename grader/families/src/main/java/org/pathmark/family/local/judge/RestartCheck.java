package org.pathmark.family.local.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.family.local.judge.ClimbFault.Kind;
import org.pathmark.family.local.run.LandscapeState;
import org.pathmark.judge.Rounding;
import org.pathmark.report.Picture;
import org.pathmark.wire.Ending;

/**
 * Random restart climbs from enough random states, each time to a local optimum, and returns the best of them all. How
 * steeply it climbs is left to the cases of hill climbing, so that one mistake costs marks once.
 */
public final class RestartCheck {
    private final ReplayedWalk walk;
    private final int restarts;
    private final List<List<LandscapeState>> climbs;

    public RestartCheck(ReplayedWalk walk, int restarts) {
        this.walk = walk;
        this.restarts = restarts;
        climbs = walk.climbs().stream().map(walk::withLastMove).toList();
    }

    public Optional<ClimbFault> fault() {
        return stopFault().or(this::resultFault).or(this::restartFault);
    }

    /** Returns a fault of each kind that the run has. One that returned null is still judged by its climbs. */
    List<ClimbFault> faults() {
        Stream<Optional<ClimbFault>> found = switch (walk.ending()) {
            case FOUND -> Stream.of(stopFault(), resultFault(), restartFault());
            case RETURNED_NULL -> Stream.of(stopFault(), restartFault());
            default -> Stream.empty();
        };
        return found.flatMap(Optional::stream).toList();
    }

    /** Draws where each climb ended. */
    public Optional<Picture> chart(ClimbFault fault) {
        if (climbs.isEmpty() || walk.ending() != Ending.FOUND) {
            return Optional.empty();
        }
        int stopped = fault.kind() == Kind.EARLY_STOP ? climbs.indexOf(fault.path()) : -1;
        List<Double> ends = IntStream.range(0, climbs.size())
                .mapToObj(
                        at -> (at == stopped ? fault.path().getLast() : LandscapeState.lowest(climbs.get(at))).energy())
                .toList();
        return Optional.of(WalkPictures.restarts(
                ends, stopped, fault.betterEnergy(), walk.returned().energy()));
    }

    private Optional<ClimbFault> stopFault() {
        for (int at = 0; at < climbs.size(); at++) {
            LandscapeState end = climbs.get(at).getLast();
            List<LandscapeState> around = walk.neighbors(end);
            LandscapeState best = LandscapeState.lowest(around);
            // A climb may stop on reaching energy 0, and may go on unseen through states whose neighbours it has
            // cached.
            if (best.energy() > 0
                    && Rounding.exceeds(end.energy(), best.energy())
                    && climbs.subList(0, at).stream()
                            .flatMap(List::stream)
                            .noneMatch(earlier -> earlier.energy() == best.energy())
                    && looks().noneMatch(other ->
                            other.energy() < end.energy() && around.stream().anyMatch(other::sameAs))) {
                return Optional.of(ClimbFault.of(
                                Kind.EARLY_STOP,
                                "Climb " + (at + 1) + " stopped at energy " + number(end.energy())
                                        + ", beside a state of energy " + number(best.energy()) + ".",
                                climbs.get(at))
                        .beside(best));
            }
        }
        return Optional.empty();
    }

    private Optional<ClimbFault> resultFault() {
        if (climbs.isEmpty()) {
            return Optional.empty();
        }
        List<LandscapeState> best = Collections.min(
                climbs,
                Comparator.comparingDouble(climb -> LandscapeState.lowest(climb).energy()));
        double returned = walk.returned().energy();
        double reached = LandscapeState.lowest(best).energy();
        if (Rounding.exceeds(returned, reached)) {
            return Optional.of(ClimbFault.of(
                    Kind.RESULT,
                    "It returned a state of energy " + number(returned) + ", but one of its climbs reached "
                            + number(reached) + ".",
                    best));
        }
        // The last move to energy 0 need not be followed by a look around, so only the result can show it.
        for (List<LandscapeState> climb : climbs) {
            LandscapeState next = LandscapeState.lowest(walk.neighbors(climb.getLast()));
            if (Rounding.exceeds(returned, next.energy())) {
                return Optional.of(ClimbFault.of(
                                Kind.EARLY_STOP,
                                "Climb " + (climbs.indexOf(climb) + 1) + " stopped at energy "
                                        + number(climb.getLast().energy())
                                        + ", beside a state of energy " + number(next.energy())
                                        + ". It returned a state of energy " + number(returned) + ".",
                                climb)
                        .beside(next));
            }
        }
        return Optional.empty();
    }

    private Optional<ClimbFault> restartFault() {
        return walk.returned().energy() == 0
                ? Optional.empty()
                : tooFew().or(this::unclimbed).map(witness -> ClimbFault.of(Kind.RESTARTS, witness, List.of()));
    }

    boolean climbedFrom(LandscapeState root) {
        return looks().anyMatch(root::sameAs);
    }

    private Stream<LandscapeState> looks() {
        return climbs.stream().flatMap(List::stream);
    }

    private Optional<String> unclimbed() {
        return IntStream.range(0, walk.length())
                .filter(walk::isRestart)
                .mapToObj(walk::drawn)
                .filter(root -> !climbedFrom(root))
                .findFirst()
                .map(root ->
                        "It drew a random state of energy " + number(root.energy()) + ", but never climbed from it.");
    }

    private Optional<String> tooFew() {
        if (walk.restarts() < restarts) {
            return Optional.of("It drew " + count(walk.restarts(), "random state") + ", but was asked for "
                    + count(restarts, "restart") + ".");
        }
        return climbedFrom(walk.start()) ? Optional.empty() : Optional.of("It never climbed from start().");
    }
}
