package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.expect;
import static org.pathmark.judge.EvidenceChecks.require;
import static org.pathmark.report.Words.count;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.NeighborTrial;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.Proposal;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.report.Diagnosis;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** A neighbourhood proposes states, leaves its input alone, and is good enough to anneal with. */
public record NeighborCheck(NeighborTrial trial, List<Case> cases, StateCoordinates map) implements AnnealerCheck {
    @Override
    public Check withCases(List<Case> others) {
        return new NeighborCheck(trial, others, map);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        NeighborTrial.Result result = expect(NeighborTrial.Result.class, evidence);
        List<Proposal> proposals = result.proposals();
        require(
                !proposals.isEmpty()
                        && proposals.stream()
                                .allMatch(proposal -> objective().isState(proposal.given())
                                        && proposal.afterwards().length
                                                == objective().size()
                                        && proposal.returned().length
                                                <= objective().size() + 1),
                "proposals from states");
        BarCheck bar = new BarCheck(trial.annealer(), result.runs(), map);
        return (aspect, earlier) -> switch ((AnnealerAspect) aspect) {
            case LEGAL ->
                proposals.stream()
                        .filter(proposal -> !objective().isState(proposal.returned()))
                        .findFirst()
                        .map(this::illegal)
                        .orElseGet(() -> Finding.right("All " + count(NeighborTrial.DRAWS, "neighbour") + " drawn were "
                                + terms().noun() + "s."));
            case UNCHANGED ->
                proposals.stream()
                        .filter(Proposal::changedItsInput)
                        .findFirst()
                        .map(this::changed)
                        .orElseGet(() -> Finding.right(
                                "It left its input as it was in " + count(NeighborTrial.DRAWS, "call") + "."));
            default ->
                bar.judge(earlier).prefixed("With our energy and schedule: ").orBecause(cause(proposals));
        };
    }

    private Objective objective() {
        return trial.annealer().objective();
    }

    private Terms terms() {
        return new Terms(objective());
    }

    private Finding illegal(Proposal proposal) {
        int[] returned = proposal.returned();
        int size = objective().size();
        String given = "Given:    " + terms().text(proposal.given());
        if (returned.length == 0) {
            return Finding.wrong("It returned null, or an empty array. With no move to make, return a copy.")
                    .showing(List.of(given));
        } else if (returned.length != size) {
            return Finding.wrong("It was given an array of length " + size + ", and returned a "
                            + (returned.length < size ? "shorter" : "longer") + " one.")
                    .showing(List.of(given))
                    .because(AnnealerCause.WRONG_LENGTH);
        }
        int missing = IntStream.range(0, size)
                .filter(city -> Arrays.stream(returned).noneMatch(other -> other == city))
                .findFirst()
                .orElseThrow();
        Finding finding = Finding.wrong("It returned an array that is no tour: city " + missing + " is missing.")
                .showing(List.of(given, "Returned: " + terms().text(returned)));
        return EvidenceChecks.allWithin(returned, 0, size) ? finding.because(AnnealerCause.CITY_OVERWRITTEN) : finding;
    }

    private Finding changed(Proposal proposal) {
        return Finding.wrong("It changed the array that it was given.")
                .showing(List.of(
                        "Before the call: " + terms().text(proposal.given()),
                        "After the call:  " + terms().text(proposal.afterwards())))
                .because(AnnealerCause.CHANGED_IN_PLACE);
    }

    /** A proposal that is no state is a wasted step, so its cause is the cause of poor runs too. */
    private Optional<Diagnosis> cause(List<Proposal> proposals) {
        for (Proposal proposal : proposals) {
            if (!objective().isState(proposal.returned())) {
                return Optional.ofNullable(illegal(proposal).diagnosis());
            }
        }
        return proposals.stream().allMatch(proposal -> Arrays.equals(proposal.given(), proposal.returned()))
                ? Optional.of(AnnealerCause.NEVER_MOVES.diagnosis())
                : MoveCauses.of(
                        objective(),
                        proposals.stream()
                                .map(proposal -> new MoveCauses.Move(proposal.given(), proposal.returned()))
                                .toList());
    }
}
