package org.pathmark.web.marking;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.pathmark.course.Fingerprint;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.db.Database;
import org.pathmark.db.MarkingShares;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** Shares a part's work among markers. */
public record ShareRoutes(Database database, CourseAssignments courseAssignments, GradeInputsCache inputsCache) {
    private enum Way {
        EVENLY,
        SECTION,
        NONE
    }

    public void addTo(RoutesConfig routes) {
        routes.post(Requested.ASSIGNMENT + "/shares/{part}", this::share, Access.INSTRUCTOR);
    }

    private void share(Context context) {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        Way way = new Form(context).choice("way", "The way to share", Way.class);
        WorkList list = new WorkList(database.reads(), inputsCache, asked);
        String assignment = asked.courseAssignment().id();
        asked.staff().edit(database, edit -> {
            MarkingShares shares =
                    new MarkingShares(edit, assignment, asked.rubric().part());
            String how = switch (way) {
                case EVENLY -> evenly(context, list, shares);
                case SECTION -> bySection(context, list, shares);
                case NONE -> {
                    shares.clear();
                    yield "not shared";
                }
            };
            edit.log(assignment, null, "Marking of " + asked.rubric().part() + ": " + how);
        });
        Pages.go(context, asked.overview(), way == Way.NONE ? "The work is not shared." : "The work is shared.");
    }

    private static String evenly(Context context, WorkList list, MarkingShares shares) {
        List<Long> markers = context.formParams("marker").stream()
                .map(id -> marker(list, id))
                .distinct()
                .toList();
        if (markers.isEmpty()) {
            throw new BadRequestResponse("Choose at least one marker.");
        }
        shares.byStudent(Shares.deal(list, markers));
        return "shared evenly among " + markers.stream().map(list::name).collect(joining("; "));
    }

    private static String bySection(Context context, WorkList list, MarkingShares shares) {
        Map<String, Long> markers = new TreeMap<>();
        for (String section : list.sections()) {
            String id = context.formParam(fieldOf(section));
            if (id != null && !id.isEmpty()) {
                markers.put(section, marker(list, id));
            }
        }
        if (markers.isEmpty()) {
            throw new BadRequestResponse("Choose a marker for at least one section.");
        }
        shares.bySection(markers);
        return "shared by section, " + Maps.transformValues(markers, list::name);
    }

    /** Returns the name of the field that holds a section's marker. */
    public static String fieldOf(String section) {
        return "section-" + Fingerprint.of(section);
    }

    private static long marker(WorkList list, String id) {
        return list.staff().stream()
                .filter(staff -> staff.toString().equals(id))
                .findFirst()
                .orElseThrow(() -> new BadRequestResponse("A marker must be on the course's staff."));
    }
}
