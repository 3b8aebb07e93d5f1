package org.pathmark.web.publish;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pathmark.catalog.Coursework;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.TextFile;
import org.pathmark.intake.Rejection;
import org.pathmark.publish.OwnInstance;
import org.pathmark.publishing.InstanceFiles;
import org.pathmark.web.access.Membership;
import org.pathmark.web.page.Uploads;
import org.pathmark.wire.Entry;

/**
 * The form that sets an assignment up.
 *
 * @param points what each method is worth now
 * @param revising whether the course has this assignment already
 */
public record SettingsForm(
        Membership member, String action, Coursework coursework, Map<String, Double> points, boolean revising) {
    private static final List<String> FIELDS =
            List.of("id", "title", "hiddenCases", "feedback", "secondsPerMethod", "heapMegabytes");

    /** Takes what was sent now, and leaves the reading of it for the validator's thread. */
    Publications.Source sent(Context context) throws IOException {
        List<Entry> visible = Uploads.files(context, "visible");
        List<Entry> hidden = Uploads.files(context, "hidden");
        List<String> removed = context.formParams("remove");
        Map<String, String> changes = new LinkedHashMap<>();
        Stream.concat(FIELDS.stream(), points.keySet().stream().map(method -> "points." + method))
                .forEach(name -> Optional.ofNullable(context.formParam(name))
                        .ifPresent(value -> changes.put(name, value.strip())));
        return intake -> {
            Map<String, OwnInstance> instances = new TreeMap<>();
            for (OwnInstance added : Stream.concat(read(visible, false).stream(), read(hidden, true).stream())
                    .toList()) {
                if (instances.put(added.name(), added) != null) {
                    throw new Rejection("Two files would both be the instance " + added.name() + ". Rename one.");
                }
            }
            coursework.instances().stream()
                    .filter(kept -> !removed.contains(kept.name()))
                    .forEach(kept -> instances.putIfAbsent(kept.name(), kept));
            return coursework.with(changes).withInstances(List.copyOf(instances.values()));
        };
    }

    private static List<OwnInstance> read(List<Entry> files, boolean hidden) throws Rejection {
        List<TextFile> texts = new ArrayList<>();
        for (Entry file : files) {
            try {
                texts.add(TextFile.of(file.path(), file.content()));
            } catch (BadFileException e) {
                throw new Rejection(String.valueOf(e.getMessage()));
            }
        }
        return InstanceFiles.read(texts, hidden);
    }
}
