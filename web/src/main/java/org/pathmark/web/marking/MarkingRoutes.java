package org.pathmark.web.marking;

import com.google.common.base.CharMatcher;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.people.Person;
import org.pathmark.db.AnonymousMarking;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.ListQuery;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** The overview of an assignment's marking, and whether it shows names. */
public record MarkingRoutes(
        Pages pages, Database database, CourseAssignments courseAssignments, GradeInputsCache inputsCache) {
    /**
     * Each part's progress, and a page of one part's work.
     *
     * @param listed the part whose work is listed
     */
    public record View(List<WorkList> parts, WorkList listed, List<Work> rows, ListQuery.Window window) {}

    public void addTo(RoutesConfig routes) {
        routes.get(RequestedPart.OVERVIEW, this::show, Access.STAFF);
        routes.post(RequestedPart.OVERVIEW, this::hideNames, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Pseudonyms pseudonyms = Pseudonyms.read(database.reads(), courseAssignment);
        List<WorkList> parts = courseAssignment.handMarking().requireParts().stream()
                .map(rubric -> new RequestedPart(Caller.membership(context), courseAssignment, rubric, pseudonyms))
                .map(part -> new WorkList(database.reads(), inputsCache, part))
                .toList();
        ListQuery query = ListQuery.of(context);
        WorkList listed = parts.stream()
                .filter(part -> part.asked().rubric().part().equals(query.get("part")))
                .findFirst()
                .orElse(parts.getFirst());
        List<Work> found = listed.works().stream().filter(askedFor(query)).toList();
        ListQuery.Window window = query.window(found.size());
        pages.render(
                context,
                "marking/overview",
                courseAssignment.title() + ": Marking",
                new View(parts, listed, window.of(found), window));
    }

    /** Only titles are searched, so that a name finds nothing while names are hidden. */
    private static Predicate<Work> askedFor(ListQuery query) {
        Optional<WorkState> state = Enums.getIfPresent(
                        WorkState.class, query.get("show").toUpperCase(Locale.ROOT))
                .toJavaUtil();
        Long marker = Longs.tryParse(query.get("marker"));
        List<String> words =
                Splitter.on(CharMatcher.anyOf(" ,")).omitEmptyStrings().splitToList(Person.fold(query.get("q")));
        return work -> state.map(wanted -> wanted.includes(work)).orElse(true)
                && (marker == null || marker == work.marker())
                && words.stream().allMatch(word -> Person.fold(work.title()).contains(word));
    }

    private void hideNames(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        courseAssignment.handMarking().requireParts();
        boolean hidden = new Form(context).yesOrNo("anonymous");
        Caller.membership(context)
                .edit(database, edit -> new AnonymousMarking(edit, courseAssignment.id()).set(hidden));
        Pages.go(
                context,
                courseAssignment.path() + "/marking",
                hidden ? "The marking pages show no names." : "The marking pages show names.");
    }
}
