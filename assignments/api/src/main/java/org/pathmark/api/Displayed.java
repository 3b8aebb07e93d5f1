package org.pathmark.api;

/**
 * A problem whose states are shown in another form than their own text.
 *
 * @param <S> the type of a state
 */
public interface Displayed<S> {
    /** Returns the one line that stands for a state in reports. It is never parsed. */
    String display(S state);
}
