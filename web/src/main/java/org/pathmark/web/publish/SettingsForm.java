package org.pathmark.web.publish;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.build.OwnInstance;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.CasePolicy;
import org.pathmark.catalog.Settings;
import org.pathmark.course.Show;
import org.pathmark.course.people.Membership;
import org.pathmark.course.publication.Proposal;
import org.pathmark.course.publication.ProposalSource;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.TextFile;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.validation.InstanceFiles;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.KeptFiles;
import org.pathmark.web.page.Uploads;
import org.pathmark.wire.Entry;

/**
 * The form that sets an assignment up.
 *
 * @param points what each part is worth now
 * @param stated what the tests of a part add up to, where they state their points
 * @param judged whether there are judged methods, which instance files are for
 * @param version the one that the course has now, or 0 for a new assignment
 * @param staged the page of a version that waits to be confirmed
 */
public record SettingsForm(
        Membership member,
        String action,
        AssignmentPackage assignmentPackage,
        Map<String, Double> points,
        Map<String, Double> stated,
        boolean judged,
        int version,
        @Nullable String staged) {
    private static final List<String> FIELDS =
            List.of("id", "title", "files", "hiddenCases", "feedback", "secondsPerMethod", "heapMegabytes");

    public boolean revising() {
        return version > 0;
    }

    /** Returns what a part's field holds. It is empty while the part's tests state its points. */
    public String field(String part) {
        return stated.containsKey(part)
                        && !assignmentPackage.settings().points().containsKey(part)
                ? ""
                : Show.points(points.getOrDefault(part, 0.0));
    }

    /** Takes what was sent now, and leaves the reading of it for the publishing thread. */
    ProposalSource sent(Context context) throws IOException {
        Uploads.receive(context);
        Form form = new Form(context);
        form.requireCurrent("this assignment", version, false);
        Map<String, String> changes = new LinkedHashMap<>();
        Stream.concat(
                        FIELDS.stream().filter(name -> !(revising() && name.equals("id"))),
                        Stream.concat(
                                points.keySet().stream().map(method -> "points." + method),
                                assignmentPackage.settings().manual().keySet().stream()
                                        .map(part -> Settings.MANUAL + part)))
                .forEach(name -> Optional.ofNullable(context.formParam(name))
                        .ifPresent(value -> changes.put(name, value.strip())));
        String newPart = form.optionalText("newPart", "The new part's name", Form.LINE);
        String newPoints = form.optionalText("newPoints", "The new part's points", Form.LINE);
        if (newPart.isEmpty() != newPoints.isEmpty()) {
            throw new BadRequestResponse("A new part that is marked by hand needs both a name and its points.");
        } else if (!newPart.isEmpty()) {
            changes.put(Settings.MANUAL + newPart.replaceAll("\\s+", "-"), newPoints);
        }
        return new Filled(
                this,
                changes,
                context.formParam("policy"),
                context.formParams("remove"),
                Uploads.keep(context, "visible"),
                Uploads.keep(context, "hidden"));
    }

    private record Filled(
            SettingsForm form,
            Map<String, String> changes,
            @Nullable String policy,
            List<String> removed,
            KeptFiles visible,
            KeptFiles hidden)
            implements ProposalSource {
        @Override
        public String title() {
            return form.assignmentPackage.title();
        }

        @Override
        public long bytes() {
            return form.assignmentPackage.bundle().size() + visible.size() + hidden.size();
        }

        @Override
        public Proposal read(Intake intake) throws Rejection, IOException {
            Map<String, OwnInstance> instances = new TreeMap<>();
            for (OwnInstance added :
                    Iterables.concat(instances(visible.read(), false), instances(hidden.read(), true))) {
                if (instances.put(added.name(), added) != null) {
                    throw new Rejection("Two files would both be the instance " + added.name() + ". Rename one.");
                }
            }
            form.assignmentPackage.instances().stream()
                    .filter(kept -> !removed.contains(kept.name()))
                    .forEach(kept -> instances.putIfAbsent(kept.name(), kept));
            Set<String> cleared = Stream.concat(
                            form.stated.keySet().stream().map(part -> "points." + part),
                            changes.keySet().stream()
                                    .filter(name -> name.startsWith(Settings.MANUAL) || name.equals("files")))
                    .filter(name -> "".equals(changes.get(name)))
                    .collect(toSet());
            Map<String, String> settings =
                    new LinkedHashMap<>(Maps.filterKeys(changes, name -> !cleared.contains(name)));
            settings.putAll(CasePolicy.read(policy == null ? "" : policy));
            return new Proposal(
                    form.assignmentPackage
                            .with(
                                    settings,
                                    name -> cleared.contains(name) || (policy != null && CasePolicy.isSetting(name)))
                            .withInstances(List.copyOf(instances.values())),
                    form.revising() ? null : form.assignmentPackage,
                    form.version);
        }

        @Override
        public void close() throws IOException {
            visible.close();
            hidden.close();
        }
    }

    private static List<OwnInstance> instances(List<Entry> files, boolean hidden) throws Rejection {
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
