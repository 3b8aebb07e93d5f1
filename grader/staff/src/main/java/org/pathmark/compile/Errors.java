package org.pathmark.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Gathers the first few compile errors, each with its file, its line and the text there. */
final class Errors implements DiagnosticListener<JavaFileObject> {
    private static final int MOST = 10;
    private static final int LONGEST_MESSAGE = 600;
    private static final int LONGEST_EXCERPT = 160;

    private final List<String> errors = new ArrayList<>();

    List<String> list() {
        return errors;
    }

    @Override
    public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() != Diagnostic.Kind.ERROR || errors.size() == MOST) {
            return;
        }
        String message = clip(diagnostic.getMessage(Locale.ROOT), LONGEST_MESSAGE)
                + switch (diagnostic.getCode()) {
                    case "compiler.err.doesnt.exist" ->
                        ". If it is a library, put its jar in the upload. If you do not use it, remove the import";
                    case "compiler.err.duplicate.class" -> ". Two files declare it; remove the one that is out of date";
                    default -> "";
                };
        if (diagnostic.getSource() instanceof Source source && diagnostic.getPosition() != Diagnostic.NOPOS) {
            errors.add(source.getName() + ":" + diagnostic.getLineNumber() + ": " + message + "\n"
                    + excerpt(source, diagnostic.getLineNumber()));
        } else {
            errors.add(message);
        }
    }

    private static String excerpt(Source source, long line) {
        return "    "
                + clip(
                        source.getCharContent(true)
                                .lines()
                                .skip(line - 1)
                                .findFirst()
                                .orElse("")
                                .strip(),
                        LONGEST_EXCERPT);
    }

    private static String clip(String text, int length) {
        return text.length() <= length ? text : text.substring(0, length) + "…";
    }
}
