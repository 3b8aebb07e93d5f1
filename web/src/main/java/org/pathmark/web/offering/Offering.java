package org.pathmark.web.offering;

/** One edition of one assignment in one course. */
public record Offering(String course, String id, int edition, String title, double maxScore) {
    public String path() {
        return "/courses/" + course + "/assignments/" + id;
    }
}
