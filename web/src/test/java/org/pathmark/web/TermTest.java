package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.intake.Upload;

/** A whole term over HTTP. New York's clocks go forward on Sunday 14 March 2027. */
@Tag("drill")
class TermTest {
    private static final String CANVAS = """
            Student,ID,SIS User ID,SIS Login ID,Section,Pancakes hw1 (701),Pancakes hw2 (702)
                Points Possible,,,,,50.00,100.00
            "Placeholder, Ana",11,0001,term-ana,A,,
            "Placeholder, Bén",12,0002,term-ben,A,,
            "Placeholder, Cyd",13,0003,term-cyd,A,,
            "Placeholder, Dee",14,0004,term-dee,B,,
            "Placeholder, Eli",15,0005,term-eli,B,,
            "Placeholder, Fay",16,0006,term-fay,B,,
            "Placeholder, Gus",17,0007,term-gus,B,,
            "Student, Test",99,,5f1c0e7a,A and B,,
            """;

    /** The handout promises piles of up to 6, and the first version's heuristic case wrongly has 7. */
    private static final Upload.InMemory TRUSTS_THE_HANDOUT = Pancakes.solution(
            "if (pile.sizes().size() > 6) throw new IllegalStateException();" + Pancakes.GAPS,
            Pancakes.SEARCH,
            Pancakes.COOLING);

    @Test
    void everyExportedGradeIsTheOneWorkedOutHere() throws IOException {
        Campus campus = Campus.get();
        Course term = campus.newCourse("term", 2);
        term.enrol(CANVAS);
        term.enrol("login,name,role\nterm-ta,Placeholder TA,TA");
        term.publish(Pancakes.project("hw1", "2 4 6 1 3 5 7"));
        term.publish(Pancakes.project("hw2", "2 4 6 1 3 5"));
        term.rules(
                "hw1",
                "release",
                "2027-03-01T09:00",
                "due",
                "2027-03-13T23:59",
                "close",
                "2027-03-17T23:59",
                "penalty",
                10);
        term.rules(
                "hw2",
                "release",
                "2027-03-15T09:00",
                "due",
                "2027-03-27T23:59",
                "close",
                "2027-03-30T23:59",
                "penalty",
                20,
                "counting",
                "best");
        term.prof().fill(term.assignment("hw2") + "/groups", "groups", "TERM-CYD; 0004");
        assertThat(term.offer("ana", "hw1", Pancakes.scoring(100)).statusCode())
                .as("before its release")
                .isEqualTo(404);

        campus.at("2027-03-10T15:00");
        term.send("dee", "hw1", TRUSTS_THE_HANDOUT);
        term.send("gus", "hw1", Pancakes.scoring(40));
        term.send("ana", "hw1", Pancakes.scoring(100));
        term.prof().fill(term.student("hw1", "eli") + "/extension", "due", "2027-03-20T23:59");
        campus.at("2027-03-13T23:59:40");
        term.send("ana", "hw1", Pancakes.scoring(75));
        term.send("dee", "hw1", Samples.text("hw.pdf", "%PDF"));
        campus.at("2027-03-14T12:00");
        long anasLate = term.send("ana", "hw1", Pancakes.scoring(40));
        term.send("fay", "hw1", Samples.text("Solution.java", "class {"));
        // Only 23 hours and 11 minutes have passed since it was due, but a second day has begun.
        campus.at("2027-03-15T00:10");
        assertThat(term.browser("ben").page(term.assignment("hw1")).text())
                .contains("An upload now is 2 days late", "spends 2 of the 2 late days");
        term.send("ben", "hw1", Pancakes.scoring(75));
        campus.at("2027-03-16T12:00");
        term.send("cyd", "hw1", Pancakes.scoring(100));
        assertThat(term.grades())
                .isEqualTo(Map.of(
                        "ana", "75,", "ben", "75,", "cyd", "90,", "dee", "60,", "eli", ",", "fay", ",", "gus", "40,"));

        campus.at("2027-03-19T12:00");
        assertThat(term.offer("fay", "hw1", Pancakes.scoring(100)).statusCode())
                .as("after closing")
                .isEqualTo(403);
        term.send("eli", "hw1", Pancakes.scoring(65));
        assertThat(term.api("ana").finishedReport(anasLate).get("withheld").isNull())
                .as("released while Eli can submit")
                .isFalse();
        term.prof().fill(term.student("hw1", "cyd") + "/extension", "due", "2027-03-15T23:59");
        term.importRoster(CANVAS.replaceFirst(".*Gus.*\n", ""), Map.of("drop", "on"));
        assertThat(term.browser("gus").get(term.path()).statusCode()).isEqualTo(404);
        assertThat(term.browser("ta")
                        .page(term.path() + "/desk")
                        .select("#mishaps a")
                        .eachText())
                .containsExactly("Placeholder, Fay");

        campus.at("2027-03-25T00:00");
        assertThat(term.api("ana").finishedReport(anasLate).findValuesAsString("hidden"))
                .contains("true");
        term.send("ana", "hw2", Pancakes.scoring(65));
        term.send("ana", "hw2", Pancakes.scoring(25));
        campus.at("2027-03-28T08:00");
        term.send("ben", "hw2", Pancakes.scoring(100));
        campus.at("2027-03-29T08:00");
        long shared = term.send("dee", "hw2", Pancakes.scoring(75));
        assertThat(term.api("cyd").get("/api/submissions/" + shared).statusCode())
                .isEqualTo(200);
        term.prof().fill(term.student("hw2", "eli") + "/override", "ruling", "excuse", "reason", "Ill");
        term.prof()
                .fill(
                        term.student("hw2", "fay") + "/override",
                        "ruling",
                        "set",
                        "score",
                        "52,5",
                        "reason",
                        "Oral exam");

        // Ben spent both late days on hw1, and loses 20% of 100. Cyd got one back with the extension, so that of the
        // group's two days she pays for one: 20% of 75. Dee has both.
        Map<String, String> beforeRegrade =
                Map.of("ana", "75,65", "ben", "75,80", "cyd", "100,60", "dee", "60,75", "eli", "65,EX", "fay", ",52.5");
        Map<String, String> afterRegrade = new HashMap<>(beforeRegrade);
        afterRegrade.put("dee", "100,75");
        campus.at("2027-04-02T10:00");
        term.publish(Pancakes.project("hw1", "2 4 6 1 3 5"));
        String regrade = term.stage(term.assignment("hw1"));
        assertThat(term.api("ta").finished(regrade).get("moves"))
                .hasToString(
                        "[{\"login\":\"term-dee\",\"assignment\":\"hw1\",\"from\":\"60\",\"fromOutOf\":100.0,\"to\":\"100\",\"toOutOf\":100.0}]");
        assertThat(term.grades()).as("staged").isEqualTo(beforeRegrade);
        term.api("ta").fill(regrade + "/apply");
        assertThat(term.grades()).isEqualTo(afterRegrade);
        term.api("ta").fill(regrade + "/undo");
        assertThat(term.grades()).isEqualTo(beforeRegrade);
        term.api("ta").fill(regrade + "/apply");
        assertThat(term.grades()).isEqualTo(afterRegrade);

        assertThat(term.browser("cyd")
                        .page(term.assignment("hw2"))
                        .select("#grade li")
                        .eachText())
                .containsExactly(
                        "The upload of Mon 29 Mar 2027, 08:00 EDT scored 75 of 100.",
                        "It was 2 days late, and late days cover 1.",
                        "1 day at 20%: 75 − 20% = 60.");
        String filled = term.prof()
                .upload(
                        term.assignment("hw1") + "/lms/export",
                        Map.of("zeros", "on"),
                        Samples.text("canvas.csv", CANVAS))
                .body();
        assertThat(term.prof()
                        .upload(term.assignment("hw2") + "/lms/export", Samples.text("canvas.csv", filled))
                        .body())
                .isEqualTo("""
                Student,ID,SIS User ID,SIS Login ID,Section,Pancakes hw1 (701),Pancakes hw2 (702)
                    Points Possible,,,,,50.00,100.00
                "Placeholder, Ana",11,0001,term-ana,A,37.50,65.00
                "Placeholder, Bén",12,0002,term-ben,A,37.50,80.00
                "Placeholder, Cyd",13,0003,term-cyd,A,50.00,60.00
                "Placeholder, Dee",14,0004,term-dee,B,50.00,75.00
                "Placeholder, Eli",15,0005,term-eli,B,32.50,EX
                "Placeholder, Fay",16,0006,term-fay,B,0.00,52.50
                "Placeholder, Gus",17,0007,term-gus,B,,
                "Student, Test",99,,5f1c0e7a,A and B,,
                """);
        assertThat(term.prof()
                        .page(term.student("hw1", "gus"))
                        .select("#grade strong")
                        .text())
                .as("a dropped student's work")
                .isEqualTo("40");
        assertThat(term.prof().page(term.path() + "/log").text())
                .contains(
                        "applied. grade: 60 / 100 → 100 / 100",
                        "undone. grade: 100 / 100 → 60 / 100",
                        "Grade set to 52.5 / 100; reason: Oral exam",
                        "grade: none → 52.5 / 100",
                        "due time: 2027-03-20 23:59 -04:00",
                        "due time: 2027-03-13 23:59 -05:00",
                        "dropped: no → yes",
                        "Made the group term-cyd, term-dee",
                        "role: TA");

        campus.api(term.instructor()).fill("/api" + term.assignment("hw1") + "/rules", "groupSize", 3);
        assertThat(term.prof()
                        .attempt(term.path() + "/settings/copy", "id", "next", "title", "Next term", "weeks", 2)
                        .body())
                .contains("would see the hidden cases of Pancakes hw1")
                .doesNotContain("Pancakes hw2");
        assertThat(term.prof()
                        .settled(Client.location(term.prof()
                                .fill(term.path() + "/settings/copy", "id", "next", "title", "Next term", "weeks", 26)))
                        .text())
                .contains("Validating Pancakes hw1", "Validating Pancakes hw2", "The course is copied");
        assertThat(term.prof()
                        .page("/courses/next/assignments/hw1/rules")
                        .select("[type=datetime-local]")
                        .eachAttr("value"))
                .containsExactly("2027-08-30T09:00", "2027-09-11T23:59", "2027-09-15T23:59");
        assertThat(term.prof()
                        .page("/courses/next/assignments/hw1/rules")
                        .select("[name=groupSize]")
                        .val())
                .isEqualTo("3");
        assertThat(term.prof().page("/courses/next/people").select("tbody tr")).hasSize(1);
        assertThat(campus.server
                        .database()
                        .reads()
                        .fetch(ASSIGNMENT, ASSIGNMENT.COURSE_ID.in("term", "next"))
                        .getValues(ASSIGNMENT.SECRET))
                .doesNotHaveDuplicates();
    }
}
