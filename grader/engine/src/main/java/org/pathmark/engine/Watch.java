package org.pathmark.engine;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.pathmark.report.Verdict;
import org.pathmark.wire.Program;

/**
 * A hold on one grading.
 *
 * @param admitted is given the program, once the upload is known to hold one
 * @param verdicts is told those of visible cases as they are reached
 * @param stop once completed, makes the grading throw a {@link CancellationException}
 */
public record Watch(
        Consumer<Program> admitted, Consumer<Map<String, Verdict>> verdicts, CompletableFuture<Boolean> stop) {
    public static Watch none() {
        return new Watch(program -> {}, verdicts -> {}, new CompletableFuture<>());
    }
}
