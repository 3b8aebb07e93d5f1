package org.pathmark.web.marking;

import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;

/** The marking page. One request saves a mark and answers with the next work, so that a keystroke is one round trip. */
public record WorkRoutes(
        Pages pages, Database database, CourseAssignments courseAssignments, GradeInputsCache inputsCache) {
    /**
     * One work beside its rubric.
     *
     * @param left the work that the marker has just come from
     * @param alsoOpenBy the names of other markers who have it open
     * @param ahead the address of the file that is likely to be wanted next
     */
    public record View(
            WorkList list,
            Work work,
            @Nullable Work left,
            List<String> alsoOpenBy,
            @Nullable String ahead) {}

    /** The mark that another marker gave first. */
    public record Conflict(String message, MarkedPart theirs) {}

    public void addTo(RoutesConfig routes) {
        routes.post(RequestedPart.PART, this::start, Access.STAFF);
        routes.get(RequestedPart.WORK, this::open, Access.STAFF);
        routes.post(RequestedPart.WORK, this::saveAndGo, Access.STAFF);
    }

    private void start(Context context) {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        NextWork next = new NextWork(database, new WorkList(database.reads(), inputsCache, asked));
        next.first()
                .ifPresentOrElse(
                        work -> Pages.go(context, asked.path(work.student())),
                        () -> Pages.go(context, asked.overview(), next.whyNone()));
    }

    private void open(Context context) {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        long student = asked.student(context, database.reads());
        WorkList list = new WorkList(database.reads(), inputsCache, asked);
        show(context, list, list.of(student), null);
    }

    private void saveAndGo(Context context) {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        long student = asked.student(context, database.reads());
        Form form = new Form(context);
        NextWork.Step step = form.choice("step", "The step", NextWork.Step.class);
        Optional<MarkForm> mark = MarkForm.read(form);
        if (mark.isPresent() && !save(context, asked, student, mark.get())) {
            return;
        }
        WorkList list = new WorkList(database.reads(), inputsCache, asked);
        Work open = list.of(student);
        NextWork next = new NextWork(database, list);
        next.from(open, step)
                .ifPresentOrElse(
                        work -> show(context, list, work, step == NextWork.Step.STAY ? null : open),
                        () -> Pages.go(
                                context,
                                asked.overview(),
                                step == NextWork.Step.UNMARKED ? next.whyNone() : "That was the end of the list."));
    }

    /** Saves a mark, or else answers with the one that is in its way. */
    private boolean save(Context context, RequestedPart asked, long student, MarkForm mark) {
        try {
            asked.staff().edit(database, edit -> mark.apply(edit, asked, student));
            return true;
        } catch (RefusedException refused) {
            MarkedPart stored = asked.grade(database.reads(), student).part(asked.rubric());
            if (stored.markId() == mark.seen()) {
                throw refused;
            }
            pages.fragment(
                    context.status(HttpStatus.CONFLICT),
                    "marking/conflict",
                    new Conflict(String.valueOf(refused.getMessage()), stored));
            return false;
        }
    }

    private void show(Context context, WorkList list, Work work, @Nullable Work left) {
        RequestedPart asked = list.asked();
        Map<Long, Long> claims =
                asked.claims().ofOthers(database.reads(), asked.staff().viewer().id(), database.now());
        pages.render(
                context,
                "marking/work",
                work.title() + ": " + asked.rubric().part(),
                new View(
                        list,
                        work,
                        left,
                        Maps.filterValues(claims, work::isBy).keySet().stream()
                                .map(list::name)
                                .toList(),
                        list.unmarkedAfter(work).stream()
                                .filter(next -> claims.values().stream().noneMatch(next::isBy))
                                .findFirst()
                                .filter(next -> !next.part().files().isEmpty())
                                .map(next -> asked.path(
                                        next.student(), next.part().files().getFirst()))
                                .orElse(null)));
    }
}
