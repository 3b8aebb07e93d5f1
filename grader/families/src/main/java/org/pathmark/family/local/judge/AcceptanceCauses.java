package org.pathmark.family.local.judge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.pathmark.family.local.judge.Proposals.Group;
import org.pathmark.family.local.judge.Proposals.Proposal;

/** Finds the wrong rule by which an annealer accepts proposals. */
final class AcceptanceCauses {
    private AcceptanceCauses() {}

    /** Names the mistakes that some proposals show in one aspect. */
    static List<WalkCause> of(Proposals proposals, AnnealingAspect aspect) {
        List<Group> groups = proposals.uphill(List.of());
        boolean uphill = aspect == AnnealingAspect.UPHILL;
        List<WalkCause> causes = new ArrayList<>();
        if (uphill ? groups.stream().anyMatch(Group::isOff) : refusesDownhill(proposals)) {
            rule(proposals, groups).ifPresent(causes::add);
        }
        // With either sign, Δ = 0 gives a chance of 1.
        if (!uphill
                && (!refusesDownhill(proposals) || causes.contains(WalkCause.SIGN_FLIPPED))
                && proposals.all().stream().anyMatch(proposal -> proposal.rise() == 0 && !proposal.accepted())) {
            causes.add(WalkCause.REFUSES_EQUAL);
        }
        return causes;
    }

    private static boolean refusesDownhill(Proposals proposals) {
        return proposals.all().stream().anyMatch(proposal -> proposal.rise() < 0 && !proposal.accepted());
    }

    /** Names the wrong acceptance rule that fits every group, if one does. */
    static Optional<WalkCause> rule(Proposals proposals, List<Group> groups) {
        double overall = groups.stream().mapToDouble(Group::rate).average().orElseThrow();
        Map<WalkCause, ToDoubleFunction<Group>> rules = new LinkedHashMap<>();
        if (refusesDownhill(proposals)) {
            rules.put(WalkCause.SIGN_FLIPPED, _ -> 1);
            if (proposals.all().stream().noneMatch(Proposal::accepted)) {
                rules.put(WalkCause.NEVER_MOVES, _ -> 0);
            }
        } else {
            rules.put(WalkCause.ALWAYS_UPHILL, _ -> 1);
            rules.put(WalkCause.NEVER_UPHILL, _ -> 0);
            rules.put(WalkCause.FIXED_CHANCE, _ -> overall);
            rules.put(WalkCause.NO_COOLING, group -> Math.exp(-group.rise() / proposals.firstTemperature()));
            rules.put(WalkCause.INTEGER_RATIO, group -> Math.exp(-Math.floor(group.rise() / group.temperature())));
            rules.put(WalkCause.TEMPERATURE_LEFT_OUT, group -> Math.exp(-group.rise()));
            rules.put(WalkCause.TIMES_TEMPERATURE, group -> Math.exp(-group.rise() * group.temperature()));
        }
        rules.put(WalkCause.CHANCE_REVERSED, group -> 1 - group.expected());
        return rules.entrySet().stream()
                .filter(rule -> groups.stream()
                        .allMatch(group -> group.fits(rule.getValue().applyAsDouble(group))))
                .findFirst()
                .map(Map.Entry::getKey);
    }
}
