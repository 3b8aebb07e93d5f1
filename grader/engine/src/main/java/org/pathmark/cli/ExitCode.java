package org.pathmark.cli;

/** What the commands exit with. A higher code outranks a lower one. Wrong usage is picocli's own 2. */
public final class ExitCode {
    public static final int OK = 0;
    public static final int REJECTED = 1;

    public static final int FAULT = 3;

    private ExitCode() {}
}
