package org.pathmark.web.marking;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.MarkingClaims;

/** Chooses the work that a marker goes on to, and claims it. Edits take turns, so no two markers choose the same. */
record NextWork(Database database, WorkList list) {
    /** Where a marker goes from the work that is open. */
    enum Step {
        STAY,
        PREVIOUS,
        NEXT,
        UNMARKED
    }

    Optional<Work> from(Work open, Step step) {
        return claim(edit -> switch (step) {
            case STAY -> Optional.of(open);
            case PREVIOUS, NEXT -> list.beside(open, step == Step.NEXT);
            case UNMARKED -> unmarked(edit, open);
        });
    }

    Optional<Work> first() {
        return claim(edit -> unmarked(edit, null));
    }

    /** Says why there is no unmarked work to go to. */
    String whyNone() {
        long own = WorkState.UNMARKED.count(list.own());
        if (own > 0) {
            return "Still unmarked: " + own + ", which you skipped or another marker has open.";
        }
        return WorkState.UNMARKED.count(list.works()) == 0 ? "All the work is marked." : "Your share is marked.";
    }

    private Optional<Work> claim(Function<Edit, Optional<Work>> choice) {
        Membership staff = list.asked().staff();
        MarkingClaims claims = list.asked().claims();
        return database.editAndGet(staff.course(), staff.viewer().id(), edit -> {
            Optional<Work> chosen = choice.apply(edit);
            chosen.ifPresentOrElse(work -> claims.take(edit, work.student()), () -> claims.release(edit));
            return chosen;
        });
    }

    /** Another marker may have marked a work and left it since the list was read, so the choice is read again. */
    private Optional<Work> unmarked(Edit edit, @Nullable Work open) {
        RequestedPart asked = list.asked();
        Collection<Long> claimed =
                asked.claims().ofOthers(edit.sql(), edit.actor(), edit.now()).values();
        return list.unmarkedAfter(open).stream()
                .filter(work -> claimed.stream().noneMatch(work::isBy))
                .filter(work -> !asked.grade(edit.sql(), work.student())
                        .part(asked.rubric())
                        .isMarked())
                .findFirst();
    }
}
