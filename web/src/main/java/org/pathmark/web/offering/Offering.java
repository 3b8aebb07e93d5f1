package org.pathmark.web.offering;

/** One assignment in one course. */
public record Offering(String course, String id, String title, double maxScore) {
    public String path() {
        return "/courses/" + course + "/assignments/" + id;
    }
}
