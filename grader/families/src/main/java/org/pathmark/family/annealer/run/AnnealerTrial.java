package org.pathmark.family.annealer.run;

import java.util.List;
import org.pathmark.wire.OwnMethod;
import org.pathmark.wire.Trial;

/** A trial of one of the three methods. They are the assignment's own, under any names. */
public interface AnnealerTrial extends Trial {
    OwnMethod subject();

    @Override
    default String method() {
        return subject().name();
    }

    @Override
    default Class<?> contract() {
        return Object.class;
    }

    @Override
    default List<String> ownMethods() {
        return List.of(method());
    }
}
