package org.pathmark.web.publish;

import java.util.List;
import java.util.stream.Stream;
import org.pathmark.web.access.Secrets;

/**
 * How far one attempt to publish has come.
 *
 * @param status {@code running}, {@code published} or {@code failed}
 * @param assignment its id, once it is published
 */
public record Publication(
        String id, String course, String status, List<String> steps, String message, String assignment) {
    static Publication begun(String course) {
        return new Publication(Secrets.token(), course, "running", List.of(), "", "");
    }

    Publication at(String step) {
        return new Publication(
                id,
                course,
                status,
                Stream.concat(steps.stream(), Stream.of(step)).toList(),
                message,
                assignment);
    }

    Publication published(String published, int edition) {
        return new Publication(
                id, course, "published", steps, "Published " + published + " as version " + edition + ".", published);
    }

    Publication failed(String reason) {
        return new Publication(id, course, "failed", steps, reason, assignment);
    }

    public String path() {
        return "/courses/" + course + "/publications/" + id;
    }
}
