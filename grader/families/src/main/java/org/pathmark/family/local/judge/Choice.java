package org.pathmark.family.local.judge;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathmark.family.local.run.LandscapeState;
import org.pathmark.wire.Ending;

/**
 * What a climb did at one state, with all that it could have gone by.
 *
 * @param previous the energy of the state that it came from, or NaN at the first
 * @param around the energies of the neighbours, in the order that they were listed
 * @param visited which of the neighbours it had been to
 * @param chosen the index of the neighbour that it moved to, or {@link #STOP}
 * @param overran whether it had already gone uphill or past its limit
 * @param descended whether it had already gone downhill
 * @param limit how many sideways moves may be made in a row, or {@link #ANY_LIMIT}
 */
record Choice(
        double energy,
        double previous,
        double[] around,
        BitSet visited,
        int chosen,
        int moves,
        int sidewaysInARow,
        int sidewaysInAll,
        boolean overran,
        boolean descended,
        int limit,
        boolean colliding) {
    static final int STOP = -1;
    static final int ANY_LIMIT = -1;

    /** Bounds the work on a climb that goes round and round. */
    private static final int MOST_NEIGHBORS = 4000;

    private static final int MOST_RETURNS = 150;

    /** Reads the choices of a run that is one climb. Random restart may have begun it at a random state. */
    static List<Choice> of(ReplayedWalk walk, int limit) {
        List<List<LandscapeState>> climbs = walk.climbs();
        if (climbs.size() != 1 || walk.restarts() > (limit == ANY_LIMIT ? 1 : 0)) {
            return List.of();
        }
        List<LandscapeState> path = new ArrayList<>(climbs.getFirst());
        boolean found = walk.ending() == Ending.FOUND;
        if (found && walk.returnedLastOffer()) {
            path.add(walk.returned());
        }
        return along(walk, path, found || walk.ending() == Ending.RETURNED_NULL, limit);
    }

    /** Reads the choices along a path, as far as each state is a neighbour of the one before. */
    static List<Choice> along(ReplayedWalk walk, List<LandscapeState> path, boolean stopped, int limit) {
        List<Choice> choices = new ArrayList<>();
        Set<IntBuffer> seen = new HashSet<>();
        int inARow = 0;
        int inAll = 0;
        int listed = 0;
        boolean overran = false;
        boolean descended = false;
        for (int at = 0; at < path.size() && listed < MOST_NEIGHBORS && at < seen.size() + MOST_RETURNS; at++) {
            LandscapeState here = path.get(at);
            seen.add(IntBuffer.wrap(here.values()));
            List<LandscapeState> around = walk.neighbors(here);
            listed += around.size();
            boolean last = at + 1 == path.size();
            BitSet visited = new BitSet();
            int chosen = STOP;
            for (int index = around.size() - 1; index >= 0; index--) {
                visited.set(
                        index, seen.contains(IntBuffer.wrap(around.get(index).values())));
                chosen = !last && around.get(index).sameAs(path.get(at + 1)) ? index : chosen;
            }
            if (chosen == STOP && !(last && stopped)) {
                break;
            }
            double[] energies =
                    around.stream().mapToDouble(LandscapeState::energy).toArray();
            choices.add(new Choice(
                    here.energy(),
                    at == 0 ? Double.NaN : path.get(at - 1).energy(),
                    energies,
                    visited,
                    chosen,
                    at,
                    inARow,
                    inAll,
                    overran,
                    descended,
                    limit,
                    walk.isColliding()));
            if (!last) {
                double rise = energies[chosen] - here.energy();
                inARow = rise == 0 ? inARow + 1 : 0;
                inAll += rise == 0 ? 1 : 0;
                descended |= rise < 0;
                overran |= rise > 0 || (limit != ANY_LIMIT && inARow > limit);
            }
        }
        return choices;
    }
}
