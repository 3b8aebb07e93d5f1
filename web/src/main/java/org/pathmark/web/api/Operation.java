package org.pathmark.web.api;

import static org.pathmark.web.api.Answer.csv;
import static org.pathmark.web.api.Answer.json;
import static org.pathmark.web.api.Answer.listOf;
import static org.pathmark.web.api.Answer.text;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pathmark.report.Report;
import org.pathmark.web.api.ListRoutes.AssignmentEntry;
import org.pathmark.web.api.ListRoutes.CourseEntry;
import org.pathmark.web.api.ListRoutes.GradeEntry;
import org.pathmark.web.api.ListRoutes.PersonEntry;
import org.pathmark.web.marks.MarkRoutes.MarkEntry;
import org.pathmark.web.page.Answers.Created;
import org.pathmark.web.page.Answers.Done;
import org.pathmark.web.page.Answers.Refused;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.ChangeAnswer;
import org.pathmark.web.publish.PublicationAnswer;
import org.pathmark.web.rerun.RerunAnswer;
import org.pathmark.web.roster.RosterAnswer;
import org.pathmark.web.roster.RosterFile;
import org.pathmark.web.submission.AttachmentRoutes.FileEntry;
import tools.jackson.databind.JsonNode;

/**
 * One request of the API, as its description gives it.
 *
 * @param answers the usual one first. Any request may also be refused
 * @param fields the meaning of each form field, or of each query parameter of a GET. One called file is an upload
 */
record Operation(String method, String path, List<Answer> answers, String summary, Map<String, String> fields) {
    private static final String COURSE = "/api/courses/{course}";
    private static final String ASSIGNMENT = "/api" + Requested.ASSIGNMENT;
    private static final String SUBMISSION = "/api" + Requested.SUBMISSION;
    private static final String RERUN = COURSE + "/reruns/{rerun}";
    private static final String TIME = ", as 2030-01-31 23:59 on the course's clocks";
    private static final String[] RERUN_FIELDS = {
        "case",
        "Just this case",
        "seconds",
        "A higher limit for each method or test class",
        "megabytes",
        "A larger heap"
    };

    private static final Map<String, String> CONSENT = ImmutableMap.of(
            "preview",
                    "true to change nothing, and be told the grades that would move and the hidden cases that would be revealed",
            "confirm", "The digest of a preview: refuses unless the change does just what that showed",
            "reveal", "true to allow a change that reveals hidden cases");
    private static final Map<String, String> COLUMNS = ImmutableMap.of(
            RosterFile.COLUMN + "N",
            "What column N holds, from 1: login, email, student_id, name, first_name, last_name, section, role, canvas_id, participant or none",
            "first-row",
            "headings or person, for a file with no known heading");
    private static final Map<String, String> TABLE = ImmutableMap.of(
            "section", "Only this section",
            "q", "Only students whose name, login, email or id has these words",
            "show", "missing, late, not started or stuck",
            "sort", "_name, _section or a column's id, with - before it for the reverse");

    static final List<Operation> ALL = List.of(
            of("GET /api/openapi.json", json(200, JsonNode.class), "This description"),
            of("GET /api/courses", listOf(CourseEntry.class), "The caller's courses, with their role in each"),
            of(
                    "GET " + COURSE + "/assignments",
                    listOf(AssignmentEntry.class),
                    "The assignments that the caller can see, with their rules"),
            of(
                            "POST " + ASSIGNMENT + "/submissions",
                            json(201, Created.class),
                            "Uploads a solution, and answers with its id once it is on disk. Named files with no code are no upload, and get 200",
                            "file",
                            "A jar, a zip or a source. Several are one submission")
                    .or(json(200, Done.class)),
            of(
                    "GET " + ASSIGNMENT + "/files",
                    listOf(FileEntry.class),
                    "The files that the assignment asks for, with the caller's copies"),
            of(
                    "POST " + ASSIGNMENT + "/files",
                    json(200, Done.class),
                    "Adds or replaces named files, without using an attempt",
                    "file",
                    "One or several, or a zip",
                    "name",
                    "Which of the named files it is, if its own name does not say"),
            of(
                    "GET " + SUBMISSION,
                    json(200, Report.class),
                    "The report, as the caller may see it",
                    "wait",
                    "If present, the answer waits up to 15 seconds for the grading"),
            of(
                            "GET " + SUBMISSION + "/report.txt",
                            text(200),
                            "The report as text. Until there is one, it waits a second and answers 202 with the progress")
                    .or(text(202)),
            of(
                    "GET " + COURSE + "/people",
                    listOf(PersonEntry.class),
                    "Everyone in the course, with the ids that other paths take"),
            of(
                    "POST " + COURSE + "/people",
                    json(200, Done.class),
                    "Adds one person",
                    "login",
                    "Their login",
                    "name",
                    "Their name",
                    "role",
                    "student, ta or instructor",
                    "section",
                    "Their section"),
            of(
                            "POST " + COURSE + "/roster/preview",
                            json(200, RosterAnswer.class),
                            "What importing a roster would change",
                            "file",
                            "A roster, or an LMS's export")
                    .plus(COLUMNS),
            of(
                            "POST " + COURSE + "/roster",
                            json(200, RosterAnswer.class),
                            "Imports a roster",
                            "file",
                            "A roster, or an LMS's export",
                            "drop",
                            "true to drop students whom it does not list",
                            "digest",
                            "From a preview: refuses unless the import is what that showed",
                            "reveal",
                            "true to allow a drop that ends the last extension, which reveals hidden cases")
                    .plus(COLUMNS)
                    .mayBeUnconfirmed(),
            of(
                    "POST " + COURSE + "/publications",
                    json(202, PublicationAnswer.class),
                    "Validates an assignment, and publishes it if it passes",
                    "file",
                    "Its project, as a zip",
                    "release",
                    "When students first see it, if they do not have it yet" + TIME,
                    "preview",
                    "true to leave it staged once it is valid, with the grades that it would move",
                    "reveal",
                    "true to allow a version that shows cases which were hidden"),
            of(
                    "GET " + COURSE + "/publications/{publication}",
                    json(200, PublicationAnswer.class),
                    "How far that has come, and what a staged version would change"),
            of(
                            "POST " + COURSE + "/publications/{publication}/confirm",
                            json(200, PublicationAnswer.class),
                            "Publishes a staged version")
                    .needingConsent(),
            of(
                            "POST " + ASSIGNMENT + "/rules",
                            json(200, ChangeAnswer.class),
                            "Changes the rules that are sent. An empty one is lifted",
                            "release",
                            "When students first see it" + TIME,
                            "due",
                            "When it is due" + TIME,
                            "close",
                            "When late work ends" + TIME,
                            "penalty",
                            "Percent lost for each late day",
                            "lateDays",
                            "The most late days that it may use",
                            "attempts",
                            "The most uploads",
                            "attemptsPerDay",
                            "The most uploads in a day",
                            "counting",
                            "latest, best or last",
                            "groupSize",
                            "The largest group that students may form themselves. With 1, they form none")
                    .needingConsent(),
            of(
                            "POST " + ASSIGNMENT + "/hidden",
                            json(200, ChangeAnswer.class),
                            "Releases the hidden cases, or hides them again",
                            "release",
                            "true or false")
                    .needingConsent(),
            of(
                            "POST " + ASSIGNMENT + "/students/{person}/extension",
                            json(200, ChangeAnswer.class),
                            "Changes a student's extension. An empty field is lifted",
                            "due",
                            "Their due time" + TIME,
                            "close",
                            "Their closing time" + TIME,
                            "attempts",
                            "Extra attempts")
                    .needingConsent(),
            of(
                            "POST " + ASSIGNMENT + "/students/{person}/override",
                            json(200, ChangeAnswer.class),
                            "Sets a grade, excuses a student, or takes that back",
                            "ruling",
                            "set, excuse or none",
                            "score",
                            "The grade to set",
                            "reason",
                            "Why",
                            "extraCredit",
                            "true to allow a grade above what the assignment is worth")
                    .needingConsent(),
            of(
                    "POST " + ASSIGNMENT + "/students/{person}/marks",
                    json(200, MarkEntry.class),
                    "Marks one part by hand, for a student and their group",
                    "item",
                    "The part's name",
                    "score",
                    "From 0 to what the part is worth, or none to take the mark back",
                    "comment",
                    "For the student. If it is not sent, the comment stays",
                    "replaces",
                    "The id of the mark that you saw, or 0 for none: refuses if someone has changed it since"),
            of("GET " + ASSIGNMENT + "/marks", listOf(MarkEntry.class), "Each student's mark on each part"),
            of("GET " + ASSIGNMENT + "/marks.csv", csv(), "The same as a table, which can be filled in and imported"),
            of(
                            "POST " + ASSIGNMENT + "/marks/import",
                            json(200, ChangeAnswer.class),
                            "Imports marks",
                            "file",
                            "A table with a column that names students, and one for each part")
                    .needingConsent(),
            of(
                            "POST " + ASSIGNMENT + "/marks/release",
                            json(200, ChangeAnswer.class),
                            "Shows students their marks, or keeps them back again",
                            "release",
                            "true or false")
                    .needingConsent(),
            of(
                    "GET " + ASSIGNMENT + "/grades",
                    listOf(GradeEntry.class),
                    "Each student's grade, and the upload that it comes from"),
            of(
                            "GET " + ASSIGNMENT + "/grades.csv",
                            csv(),
                            "Each student's score on each case",
                            "failed",
                            "Only students who fail this case",
                            "diagnosis",
                            "Only students with this diagnosis")
                    .plus(TABLE),
            of("GET " + COURSE + "/gradebook.csv", csv(), "Each student's grade on each assignment")
                    .plus(TABLE),
            of(
                    "POST " + SUBMISSION + "/reruns",
                    json(202, Created.class),
                    "Stages a rerun of an upload's failed cases",
                    RERUN_FIELDS),
            of(
                    "POST " + ASSIGNMENT + "/reruns",
                    json(202, Created.class),
                    "Stages a regrade, or a rerun of one case in the whole class",
                    RERUN_FIELDS),
            of(
                    "GET " + RERUN,
                    json(200, RerunAnswer.class),
                    "A rerun's progress, and the grades that its next step would move"),
            of("POST " + RERUN + "/apply", json(200, RerunAnswer.class), "Makes a rerun's results stand")
                    .needingConsent(),
            of("POST " + RERUN + "/undo", json(200, RerunAnswer.class), "Takes an applied rerun back")
                    .needingConsent(),
            of("POST " + RERUN + "/discard", json(200, RerunAnswer.class), "Drops a staged rerun"),
            of("POST " + RERUN + "/cancel", json(200, RerunAnswer.class), "Stops the runs that have no result yet"));

    private static Operation of(String route, Answer answer, String summary, String... namesAndMeanings) {
        Map<String, String> fields = new LinkedHashMap<>();
        Lists.partition(List.of(namesAndMeanings), 2).forEach(field -> fields.put(field.get(0), field.get(1)));
        return new Operation(
                route.substring(0, route.indexOf(' ')),
                route.substring(route.indexOf(' ') + 1),
                List.of(answer),
                summary,
                fields);
    }

    /** Such a change answers with its preview if that is asked for. */
    private Operation needingConsent() {
        return plus(CONSENT).or(json(200, ChangeAnswer.class)).mayBeUnconfirmed();
    }

    /** A change that its sender has not agreed to is refused with its preview, and any other conflict without one. */
    private Operation mayBeUnconfirmed() {
        return or(json(409, ChangeAnswer.class)).or(json(409, Refused.class));
    }

    private Operation or(Answer other) {
        return new Operation(
                method,
                path,
                Stream.concat(answers.stream(), Stream.of(other)).distinct().toList(),
                summary,
                fields);
    }

    private Operation plus(Map<String, String> more) {
        return new Operation(
                method,
                path,
                answers,
                summary,
                ImmutableMap.<String, String>builder()
                        .putAll(fields)
                        .putAll(more)
                        .buildOrThrow());
    }

    /** An N at the end of a field's name stands for any number. */
    boolean takes(String field) {
        return fields.containsKey(field.replaceFirst("-\\d+$", "-N"));
    }

    boolean isGet() {
        return method.equals("GET");
    }

    boolean takesFile() {
        return fields.containsKey("file");
    }
}
