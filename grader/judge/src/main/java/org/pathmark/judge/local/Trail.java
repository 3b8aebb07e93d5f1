package org.pathmark.judge.local;

import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.judge.Audit;
import org.pathmark.wire.Ending;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Spot;
import org.pathmark.wire.Terrain;
import org.pathmark.wire.Trial;
import org.pathmark.wire.Walk;

/** A walk with its states rebuilt from the terrain, so that no energy is taken on trust. */
final class Trail {
    private final Terrain terrain;
    private final long seed;
    private final Walk walk;
    private final Spot start;
    private final Spot[] passed;
    private final Spot returned;

    Trail(Trial.Walking trial, long seed, Walk walk) throws MalformedException {
        this.terrain = trial.terrain();
        this.seed = seed;
        this.walk = walk;
        Audit.require(
                walk.calls().length % Walk.WIDTH == 0 && walk.length() <= trial.budget(),
                "whole calls within the budget");
        start = terrain.start(seed);
        passed = new Spot[walk.length()];
        for (int call = 0; call < passed.length; call++) {
            passed[call] = call > 0 && repeats(call)
                    ? passed[call - 1]
                    : resolve(walk.originPassed(call), walk.movePassed(call), call);
            Audit.require(
                    walk.drawn(call) >= Walk.RANDOM_STATE && walk.drawn(call) < terrain.degree(passed[call]),
                    "a real move");
        }
        returned = resolve(walk.origin(), walk.move(), passed.length);
    }

    private boolean repeats(int call) {
        return walk.originPassed(call) == walk.originPassed(call - 1)
                && walk.movePassed(call) == walk.movePassed(call - 1);
    }

    private Spot resolve(int origin, int move, int before) throws MalformedException {
        if (origin == Walk.START) {
            return start;
        }
        Audit.require(origin >= 0 && origin < before, "a state from an earlier call");
        if (isRestart(origin)) {
            return terrain.random(seed, origin);
        }
        Audit.require(move >= 0 && move < terrain.degree(passed[origin]), "a real move");
        return terrain.neighbor(passed[origin], move, origin);
    }

    Ending ending() {
        return walk.ending();
    }

    int length() {
        return passed.length;
    }

    Spot start() {
        return start;
    }

    /** Returns the state whose neighbours a call asked for. */
    Spot at(int call) {
        return passed[call];
    }

    Spot returned() {
        return returned;
    }

    boolean isRestart(int call) {
        return walk.drawn(call) == Walk.RANDOM_STATE;
    }

    /** Tells whether a call was about the start or a random state, and so not about anything's neighbour. */
    boolean isAboutRoot(int call) {
        return walk.originPassed(call) == Walk.START || isRestart(walk.originPassed(call));
    }

    /** Returns the state that a call of {@code randomState} drew. */
    Spot drawn(int call) {
        return terrain.random(seed, call);
    }

    List<Spot> neighbors(Spot spot) {
        return IntStream.range(0, terrain.degree(spot))
                .mapToObj(move -> terrain.neighbor(spot, move, 0))
                .toList();
    }

    /** Tells whether the next call was about a state that this one had offered. */
    boolean movedOn(int call) {
        return walk.originPassed(call + 1) == call;
    }

    /** Tells whether the state returned is one that the last call offered. */
    boolean returnedLastOffer() {
        return passed.length > 0 && walk.origin() == passed.length - 1;
    }
}
