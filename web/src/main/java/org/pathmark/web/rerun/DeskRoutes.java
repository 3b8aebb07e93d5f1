package org.pathmark.web.rerun;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.REMARK;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.TreeMultiset;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Database;
import org.pathmark.report.Status;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.grade.Grade;
import org.pathmark.web.grade.Mark;
import org.pathmark.web.grade.Sent;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.page.Pages;
import org.pathmark.web.roster.Person;
import org.pathmark.web.submission.Failures;
import org.pathmark.web.submission.Remark;

/** The TAs' desk: what is waiting for a person, and one assignment's failed cases. */
public record DeskRoutes(Pages pages, Database database) {
    /** The page. The assignment is null only in a course that has none. */
    public record View(
            Membership member,
            List<Remark> requests,
            List<Mishap> mishaps,
            List<Rerun> reruns,
            List<Offering> offerings,
            @Nullable Failing failing) {}

    /** An upload that met a fault, or whose rejection came back too late to mend in time. */
    public record Mishap(Person student, Offering offering, Sent upload) {}

    /** How one assignment's counted uploads fail, the commonest first. */
    public record Failing(Offering offering, int counted, long outdated, List<Heap> byDiagnosis, List<Heap> byCase) {}

    /** The students who share a diagnosis or fail a case. The text is its hint, or its verdicts. */
    public record Heap(String id, String text, int students) {}

    public void addTo(RoutesConfig routes) {
        routes.get("/courses/{course}/desk", this::show, Access.STAFF);
    }

    private void show(Context context) {
        Membership staff = Membership.of(context);
        DSLContext sql = database.reads();
        Gradebook book = Gradebook.read(sql, staff);
        Optional<Offering> chosen = book.offerings().stream()
                .filter(offering -> offering.id().equals(context.queryParam("assignment")))
                .findFirst()
                .or(() -> book.offerings().stream().max(comparing(offering -> latestUpload(book, offering))));
        pages.render(
                context,
                "rerun/desk",
                "Desk",
                new View(
                        staff,
                        Remark.read(sql, staff, REMARK.WAITING.isTrue()),
                        mishaps(book),
                        Rerun.read(sql, staff, DSL.noCondition()),
                        book.offerings(),
                        chosen.map(offering -> failing(book, offering)).orElse(null)));
    }

    private static Instant latestUpload(Gradebook book, Offering offering) {
        return book.grades(offering)
                .flatMap(grade -> grade.latest().stream())
                .map(mark -> mark.upload().at())
                .max(Comparator.naturalOrder())
                .orElse(Instant.MIN);
    }

    private static List<Mishap> mishaps(Gradebook book) {
        List<Mishap> found = new ArrayList<>();
        for (Gradebook.Row row : book.rows()) {
            for (Grade grade : row.transcript().grades()) {
                grade.work().uploads().stream()
                        .filter(upload -> upload.author() == row.person().id())
                        .filter(upload -> upload.status() == Status.ERROR
                                || (upload.status() == Status.REJECTED
                                        && grade.work().deadline().daysLate(requireNonNull(upload.finishedAt())) > 0))
                        .forEach(upload -> found.add(new Mishap(row.person(), grade.offering(), upload)));
            }
        }
        found.sort(comparing((Mishap mishap) -> mishap.upload().at()).reversed());
        return found;
    }

    private Failing failing(Gradebook book, Offering offering) {
        List<Sent> counted = book.grades(offering)
                .flatMap(grade -> Stream.ofNullable(grade.counted()))
                .map(Mark::upload)
                .toList();
        Map<Long, Failures> failures = Failures.standing(database.reads(), Lists.transform(counted, Sent::id));
        ListMultimap<String, String> hints = LinkedListMultimap.create();
        ListMultimap<String, String> verdicts = LinkedListMultimap.create();
        for (Sent upload : counted) {
            Failures failed = requireNonNull(failures.get(upload.id()));
            failed.hints().forEach(hints::put);
            failed.misses()
                    .forEach(miss -> verdicts.put(miss.id(), miss.verdict().toString()));
        }
        return new Failing(
                offering,
                counted.size(),
                counted.stream()
                        .filter(upload -> upload.edition() != offering.current().number())
                        .count(),
                heaps(hints, all -> all.get(0)),
                heaps(
                        verdicts,
                        all -> TreeMultiset.create(all).entrySet().stream()
                                .map(kind -> kind.getCount() + " " + kind.getElement())
                                .collect(joining(", "))));
    }

    private static List<Heap> heaps(ListMultimap<String, String> texts, Function<List<String>, String> summary) {
        return texts.keySet().stream()
                .map(id ->
                        new Heap(id, summary.apply(texts.get(id)), texts.get(id).size()))
                .sorted(comparing(Heap::students).reversed())
                .toList();
    }
}
