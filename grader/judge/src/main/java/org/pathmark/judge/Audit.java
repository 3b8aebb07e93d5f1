package org.pathmark.judge;

import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** Checks that evidence has the form that its trial asks for, before a judge relies on it. */
public final class Audit {
    private Audit() {}

    public static void require(boolean holds, String expectation) throws MalformedException {
        if (!holds) {
            throw new MalformedException("expected " + expectation);
        }
    }

    public static <E extends Evidence> E expect(Class<E> kind, Evidence evidence) throws MalformedException {
        require(kind.isInstance(evidence), kind.getSimpleName());
        return kind.cast(evidence);
    }
}
