package org.pathmark.build;

import java.util.Arrays;
import java.util.List;
import org.pathmark.judge.Outcome;
import org.pathmark.runner.FailureClassifier;
import org.pathmark.wire.Reply;

/**
 * Tells an author why a key could not be built: where, what happened, and what to mend.
 *
 * @param loader the name of the class loader that has the author's classes
 */
record BuildFailures(String loader) {
    private static final int MOST_FRAMES = 3;
    private static final int MOST_CAUSES = 10;

    /** Takes the name of the class that has the outline. */
    String of(Throwable thrown, String definition) {
        String place = "In " + definition.replaceFirst("\\$.*", "").replace('.', '/') + ".java";
        if (thrown instanceof AuthoringException known) {
            Throwable cause = known.getCause();
            return place + known.place() + ": " + (cause == null ? known.getMessage() : explain(cause));
        }
        return place + ": " + explain(thrown);
    }

    String ofShutdown(Thread builder) {
        Reply.Aborted aborted = classifier().ofShutdown(builder, "");
        return "Building the answer key failed. "
                + (aborted.cause() == Reply.Cause.STOPPED
                        ? "It was still running when its time was up. Look for an endless loop" + at(aborted)
                                + ", or raise secondsToBuild."
                        : "Your code called System.exit" + at(aborted) + ". Take that out.");
    }

    private FailureClassifier classifier() {
        return new FailureClassifier(frame -> loader.equals(frame.getClassLoaderName()));
    }

    private String explain(Throwable wrapped) {
        Throwable thrown = wrapped;
        for (int depth = 0; depth < MOST_CAUSES && isWrapper(thrown) && thrown.getCause() != null; depth++) {
            thrown = thrown.getCause();
        }
        Reply.Aborted aborted = classifier().of(thrown, "", false);
        return switch (aborted.cause()) {
            case THREW -> aborted.frames().isEmpty() ? inPathmark(thrown) : inAuthorsCode(thrown, aborted);
            case NOT_IMPLEMENTED -> "The key needs a method that is not written yet" + at(aborted) + ". Write it.";
            case OUT_OF_MEMORY -> "It ran out of memory" + at(aborted) + ". Use smaller states or instances.";
            case USED_FILE ->
                "Your code opened a file" + at(aborted) + ", but an assignment has no folder (" + aborted.detail()
                        + "). Put the file in src/main/resources, and read it with getResourceAsStream.";
            case MISSING_CLASS ->
                "Your code needs the class " + aborted.detail() + at(aborted)
                        + ", which the project lacks. Put its library in the folder lib.";
            default -> Outcome.Lost.of(aborted).message();
        };
    }

    /** What Pathmark or reflection wraps around an author's exception would only hide it. */
    private static boolean isWrapper(Throwable thrown) {
        return thrown instanceof ReflectiveOperationException
                || thrown instanceof ExceptionInInitializerError
                || (thrown instanceof IllegalStateException && topFrame(thrown).startsWith("org.pathmark."));
    }

    private static String inAuthorsCode(Throwable thrown, Reply.Aborted aborted) {
        String mend = "Mend it there, or change what the outline gives it.";
        if (thrown instanceof StackOverflowError) {
            mend = "Look for a recursion that never reaches its base case.";
        } else if (thrown instanceof ClassCastException) {
            mend = "Check that the part's states and problems are of the types that the interface's method takes.";
        } else if (thrown instanceof NullPointerException
                && (topFrame(thrown).matches("java\\.io\\..*|java\\.util\\.Scanner")
                        || aborted.detail().matches("(?s).*(java\\.io\\.InputStream|java\\.net\\.URL).*"))) {
            mend = "A data file seems to be missing. Put it in src/main/resources, under the path that is read there:"
                    + " one without a leading / is in the folder of the class's package.";
        }
        return "Your code threw " + aborted.detail() + at(aborted) + ". " + mend;
    }

    private static String inPathmark(Throwable thrown) {
        String mend = switch (thrown) {
            case NullPointerException _ ->
                "Something is null. Look for a null in the outline, or a method of the problem that returns one.";
            case ClassCastException _ ->
                "Something is of the wrong type. Check that the reference implements the assignment's interface, and that the part has that interface's types.";
            default -> "Pathmark cannot use what the outline gives it. Check the sizes and counts there.";
        };
        return mend + " (" + thrown + ")";
    }

    private static String topFrame(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.equals("java.util.Objects"))
                .findFirst()
                .orElse("");
    }

    private static String at(Reply.Aborted aborted) {
        List<String> frames = aborted.frames().stream().limit(MOST_FRAMES).toList();
        return frames.isEmpty() ? "" : " at " + String.join(", called from ", frames);
    }
}
