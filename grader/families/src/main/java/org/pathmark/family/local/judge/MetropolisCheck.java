package org.pathmark.family.local.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;
import static org.pathmark.report.Words.percent;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pathmark.family.local.judge.Proposals.Group;
import org.pathmark.family.local.picture.Acceptance;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.Finding;

/** A proposal that raises the energy by Δ is accepted with probability exp(−Δ / T), and any other always. */
final class MetropolisCheck {
    /** Proposals this near a change of temperature are not counted, so it does not matter where steps count from. */
    private static final int EDGE = 4;

    private final Proposals proposals;

    MetropolisCheck(WalkTrial trial, ReplayedWalk walk) {
        double[] temperatures = trial.temperatures();
        int[] counted = IntStream.range(EDGE, trial.steps() - EDGE)
                .filter(call -> temperatures[call - EDGE] == temperatures[call + EDGE])
                .toArray();
        proposals = new Proposals(trial, List.of(walk), counted);
    }

    MetropolisCheck(Proposals proposals) {
        this.proposals = proposals;
    }

    /** Names the mistakes that this walk shows in one aspect. */
    List<WalkCause> causes(AnnealingAspect aspect) {
        return AcceptanceCauses.of(proposals, aspect);
    }

    Finding downhill() {
        List<Proposals.Proposal> offers =
                proposals.all().stream().filter(offer -> offer.rise() <= 0).toList();
        List<Proposals.Proposal> refused =
                offers.stream().filter(offer -> !offer.accepted()).toList();
        if (refused.isEmpty()) {
            return Finding.right("It accepted all " + count(offers.size(), "proposal")
                    + " that were no worse than the current state.");
        }
        double energy = refused.getFirst().from();
        Finding finding = Finding.wrong("At energy " + number(energy) + " it refused a neighbour of energy "
                + number(energy + refused.getFirst().rise())
                + ". A neighbour that is no worse is always accepted; it refused "
                + refused.size() + " of " + offers.size() + ".");
        return finding.orBecause(
                causes(AnnealingAspect.DOWNHILL).stream().findFirst().map(WalkCause::diagnosis));
    }

    Finding uphill(List<Integer> earlier) {
        List<Group> groups = proposals.uphill(earlier);
        Optional<Group> worst = groups.stream()
                .filter(Group::isOff)
                .max(Comparator.comparingDouble(group -> Math.abs(group.rate() - group.expected())));
        Finding finding = worst.map(group -> Finding.wrong("At T = " + number(group.temperature()) + " it accepted "
                                + percent(group.rate()) + " of "
                                + count(group.proposed(), "proposal") + " that were worse by Δ = "
                                + number(group.rise())
                                + ", but exp(−Δ / T) is " + percent(group.expected()) + ".")
                        .showing(groups.stream().map(MetropolisCheck::row).toList())
                        .orBecause(AcceptanceCauses.rule(proposals, groups).map(WalkCause::diagnosis)))
                .orElseGet(() -> Finding.right(
                        "Acceptance matches exp(−Δ / T) for " + count(groups.size(), "pair") + " of Δ and T."));
        return finding.counting(Proposals.tally(groups))
                .drawing(() -> List.of(new Acceptance(groups.stream()
                        .map(group -> new Acceptance.Rate(
                                group.rise(), group.temperature(), group.accepted(), group.proposed(), group.isOff()))
                        .toList())));
    }

    private static String row(Group group) {
        return "T = " + number(group.temperature()) + ", Δ = " + number(group.rise()) + ": accepted "
                + percent(group.rate()) + ", expected " + percent(group.expected());
    }
}
