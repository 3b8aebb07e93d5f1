package org.pathmark.course.publication;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.DRAFT;

import java.io.IOException;
import java.time.Instant;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Keys;
import org.pathmark.catalog.Settings;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.db.AssignmentVersions;
import org.pathmark.db.Database;
import org.pathmark.db.ManualParts;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.TemporaryFile;

/** Makes a proposal into a draft: a version that is valid and stored, and not yet published. */
record DraftBuilder(Keys keys, CourseAssignments courseAssignments, Database database) {
    /** Returns an assignment with its answer key, or rejects it. */
    @FunctionalInterface
    interface Validator {
        KeyedAssignment validate(AssignmentPackage assignmentPackage, long secret) throws Rejection, IOException;
    }

    DraftRecord build(
            String course, Proposal proposal, @Nullable Instant release, Validator validator, Consumer<String> steps)
            throws Rejection, IOException {

        AssignmentPackage assignmentPackage = proposal.assignmentPackage().withLatestMarking();
        Optional<CourseAssignment> current = courseAssignments.find(course, assignmentPackage.id());
        VersionOrder.requireNotRemoved(database.reads(), course, assignmentPackage.id());
        int follows = requireNonNullElse(proposal.follows(), VersionOrder.number(current));
        VersionOrder.requireFollows(assignmentPackage.id(), follows, current);
        var _ = VersionOrder.rules(current, release, database.now());
        long secret = courseAssignments.secret(course, assignmentPackage.id());
        boolean showsHidden = false;
        String lastProject = null;
        if (current.isPresent()) {
            AssignmentPackage live = courseAssignments.published(current.get()).assignmentPackage();
            if (!live.contract().equals(assignmentPackage.contract())) {
                throw new Rejection("This course already has an assignment " + assignmentPackage.id()
                        + (live.contract().isEmpty() ? ", for named classes" : ", with another interface")
                        + ". Give this one an id of its own.");
            }
            if (!live.namedClasses().isEmpty()
                    && Collections.disjoint(live.namedClasses(), assignmentPackage.namedClasses())) {
                throw new Rejection(
                        "This course already has an assignment " + assignmentPackage.id() + ", for the classes "
                                + String.join(", ", live.namedClasses()) + ". Give this one an id of its own.");
            }
            InstructorSettings settings = InstructorSettings.of(database.reads(), current.get(), live);
            lastProject = settings.projectHash();
            if (proposal.follows() == null) {
                assignmentPackage = settings.keptIn(assignmentPackage, keys, secret, steps);
            }
            showsHidden = assignmentPackage.settings().hiddenCases() == Settings.HiddenCases.SHOWN
                    && live.settings().hiddenCases() != Settings.HiddenCases.SHOWN;
        }
        KeyedAssignment published = validator.validate(assignmentPackage, secret);
        AssignmentVersions versions = new AssignmentVersions(database);
        DraftRecord draft;
        try (TemporaryFile bundle = assignmentPackage.bundle().zipToDisk()) {
            draft = versions.store(new AssignmentVersions.Draft(
                    assignmentPackage.id(),
                    assignmentPackage.title(),
                    published.maxScore(),
                    published.visibleMaxScore(),
                    assignmentPackage.settings().feedback().name(),
                    bundle,
                    secret));
        }
        new ManualParts(
                        assignmentPackage.settings().manual(),
                        assignmentPackage.settings().files())
                .writeTo(draft);
        if (proposal.project() == null) {
            draft.setProjectHash(requireNonNull(lastProject));
        } else if (!proposal.project().equals(assignmentPackage)) {
            try (TemporaryFile project = proposal.project().bundle().zipToDisk()) {
                draft.setProjectHash(versions.storeProject(project));
            }
        }
        return draft.with(DRAFT.FOLLOWS, follows)
                .with(
                        DRAFT.CHANGES,
                        current.isEmpty()
                                ? VersionChanges.ofFirst(published)
                                : VersionChanges.between(courseAssignments.published(current.get()), published))
                .with(DRAFT.SHOWS_HIDDEN, showsHidden)
                .with(DRAFT.RELEASE_AT, release);
    }
}
