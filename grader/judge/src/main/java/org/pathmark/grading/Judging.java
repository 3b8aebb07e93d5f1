package org.pathmark.grading;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.Prober;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.Observation;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Picture;
import org.pathmark.report.Verdict;
import org.pathmark.suite.TestResult;
import org.pathmark.wire.MalformedException;

/** Judges one submission, taking each trial's outcome as it arrives. */
public final class Judging {
    private final Selection selection;
    private final Map<String, Judged> judged = new HashMap<>();

    // Results are asked for after the visible cases, and again after the rest. What is slow to make is made once.
    private final Map<String, List<Picture>> pictures = new HashMap<>();
    private final Explanations explanations = new Explanations();
    private final PictureBudget pictureBudget = new PictureBudget();

    private record Judged(String method, Verdict verdict, Finding finding, String output, String title) {}

    public Judging(Selection selection) {
        this.selection = selection;
    }

    public void add(Check check, Outcome outcome) {
        try {
            if (outcome instanceof Outcome.Observed observed) {
                judge(check, check.judge(observed.evidence(), selection.round()), observed.output());
            } else {
                lose(check, (Outcome.Lost) outcome);
            }
        } catch (MalformedException e) {
            lose(check, Outcome.Lost.malformed());
        }
        Observation observation = new Observation(check, outcome);
        explanations.observe(observation);
        for (Case subject : selected(check)) {
            if (requireNonNull(judged.get(subject.id())).verdict() != Verdict.PASSED) {
                explanations.fail(subject, observation);
            }
        }
    }

    public void add(Case test, TestResult result) {
        judged.put(
                test.id(),
                new Judged(test.method(), result.verdict(), result.finding(), result.output(), result.title()));
    }

    /** Returns the results of the selected cases, in the order of the key. */
    public List<CaseResult> results(Key key) {
        draw(key);
        List<Case> cases = key.cases().stream()
                .filter(subject -> judged.containsKey(subject.id()))
                .toList();
        SequencedMap<Case, List<Diagnosis>> causes = new LinkedHashMap<>();
        for (Case subject : cases) {
            Judged entry = requireNonNull(judged.get(subject.id()));
            if (entry.verdict() != Verdict.PASSED) {
                causes.put(subject, causes(subject, entry));
            }
        }
        Map<Case, List<Counterexample>> counterexamples = explanations.counterexamples(causes);
        List<CaseResult> results = new ArrayList<>();
        for (Case subject : cases) {
            Judged entry = requireNonNull(judged.get(subject.id()));
            Finding finding = entry.finding();
            List<Diagnosis> named = causes.getOrDefault(subject, List.of());
            results.add(new CaseResult(
                    subject.id(),
                    entry.verdict(),
                    subject.earned(finding.credit()),
                    subject.hundredths() / 100.0,
                    finding.message(),
                    subject.hidden(),
                    named.isEmpty() ? null : named.getFirst(),
                    finding.details(),
                    entry.output(),
                    finding.note(),
                    finding.tally().isEmpty() ? selection.tally(subject) : finding.tally(),
                    pictures.getOrDefault(subject.id(), List.of()),
                    finding.metrics(),
                    entry.title(),
                    named.stream().skip(1).toList(),
                    earlierFailure(subject, entry)
                            .map(CaseResult::counterexamples)
                            .orElse(counterexamples.getOrDefault(subject, List.of()))));
        }
        return results;
    }

    private List<Diagnosis> causes(Case subject, Judged entry) {
        return earlierFailure(subject, entry)
                .map(CaseResult::diagnoses)
                .filter(earlier -> !earlier.isEmpty())
                .orElseGet(() -> explanations.causes(subject, entry.finding()));
    }

    /** A rerun of a few cases looks into nothing, so a case that fails as before keeps what was found then. */
    private Optional<CaseResult> earlierFailure(Case subject, Judged entry) {
        return selection
                .earlier(subject)
                .filter(earlier ->
                        earlier.verdict() == entry.verdict() && !explanations.hasInvestigated(subject.method()));
    }

    /** Comes after the visible checks and before the hidden ones. It asks for a prober for each method that has failed. */
    public void investigate(Key key, Supplier<Prober> probers) {
        explanations.investigate(key, probers);
    }

    /** Makes the pictures. A hidden case that passed needs none. */
    private void draw(Key key) {
        int methods = key.points().size();
        for (Case subject :
                key.cases().stream().sorted(Comparator.comparing(Case::hidden)).toList()) {
            Judged entry = judged.get(subject.id());
            if (entry != null && !(subject.hidden() && entry.finding().isRight())) {
                pictures.computeIfAbsent(
                        subject.id(),
                        id -> pictureBudget.take(
                                entry.method(), methods, entry.finding().pictures()));
            }
        }
    }

    /** Returns the verdicts of a check that has been added, by case. */
    public Map<String, Verdict> verdicts(Check check) {
        Map<String, Verdict> verdicts = new LinkedHashMap<>();
        selected(check)
                .forEach(subject -> verdicts.put(
                        subject.id(), requireNonNull(judged.get(subject.id())).verdict()));
        return verdicts;
    }

    private void judge(Check check, CaseJudge judge, String output) {
        for (Case subject : selected(check)) {
            Finding finding = judge.find(subject.aspect(), selection.tally(subject));
            judged.put(
                    subject.id(),
                    new Judged(
                            check.trial().method(),
                            finding.isRight() ? Verdict.PASSED : Verdict.FAILED,
                            finding,
                            output,
                            ""));
        }
    }

    private void lose(Check check, Outcome.Lost lost) {
        Finding finding = Finding.wrong(lost.message()).showing(lost.frames());
        for (Case subject : selected(check)) {
            judged.put(subject.id(), new Judged(check.trial().method(), lost.verdict(), finding, lost.output(), ""));
        }
    }

    private List<Case> selected(Check check) {
        return check.cases().stream()
                .filter(subject -> selection.ids().test(subject.id()))
                .toList();
    }
}
