package org.pathmark.grading;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Metric;
import org.pathmark.report.Report;

/** Totals what the judges measured. Only visible cases count, so that a rank gives no hidden one away. */
public final class Metrics {
    private Metrics() {}

    /** Tells whether any visible case of a key measures anything. */
    public static boolean areMeasuredBy(Key key) {
        return !measuredBy(key).isEmpty();
    }

    /** Returns what the visible cases of a key measure. */
    public static Set<Metric> measuredBy(Key key) {
        return key.withoutHidden().checks().stream()
                .flatMap(check -> check.cases().stream().flatMap(subject -> check.measures(subject).stream()))
                .collect(Collectors.toSet());
    }

    /** Returns each metric that every case which measures it has given, and whose qualifying cases have all passed. */
    public static Map<Metric, Double> of(Key key, Report report) {
        Map<String, CaseResult> results =
                report.cases().stream().collect(Collectors.toMap(CaseResult::id, result -> result));
        Map<Metric, List<Double>> values = new EnumMap<>(Metric.class);
        Set<Metric> unranked = EnumSet.noneOf(Metric.class);
        for (Check check : key.withoutHidden().checks()) {
            for (Case subject : check.cases()) {
                CaseResult result = results.get(subject.id());
                if (result == null || !result.passed()) {
                    unranked.addAll(check.qualifies(subject));
                }
                for (Metric metric : check.measures(subject)) {
                    Double value = result == null ? null : measured(result).get(metric);
                    if (value == null) {
                        unranked.add(metric);
                    } else {
                        values.computeIfAbsent(metric, first -> new ArrayList<>())
                                .add(value);
                    }
                }
            }
        }
        values.keySet().removeAll(unranked);
        Map<Metric, Double> totals = new EnumMap<>(Metric.class);
        values.forEach((metric, each) ->
                totals.put(metric, metric.combine(each.stream().mapToDouble(value -> value))));
        return totals;
    }

    /** A rerun keeps the results that it does not run again, and those may have been stored before results had metrics. */
    private static Map<Metric, Double> measured(CaseResult result) {
        Map<Metric, Double> measured = new EnumMap<>(Metric.class);
        result.pictures().forEach(picture -> measured.putAll(picture.metricsOfOlderResult()));
        measured.putAll(result.metrics());
        return measured;
    }
}
