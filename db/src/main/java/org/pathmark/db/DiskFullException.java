package org.pathmark.db;

/** A write was refused before it began, for want of room. */
public final class DiskFullException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DiskFullException(String message) {
        super(message);
    }
}
