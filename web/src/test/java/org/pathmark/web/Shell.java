package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.pathmark.intake.Upload;

/** Runs programs as a user would. */
public final class Shell {
    public static final Path ROOT = Path.of(System.getProperty("pathmark.root"));

    /** What a finished program left. */
    public record Result(int exitCode, String out, String err) {}

    private Shell() {}

    public static ProcessBuilder pathmark(Object... arguments) {
        ProcessBuilder builder =
                command(Stream.concat(Stream.of(ROOT.resolve("bin/pathmark")), Arrays.stream(arguments))
                        .toArray());
        builder.environment()
                .put(
                        "XDG_CACHE_HOME",
                        ROOT.resolve("grader/engine/target/cache").toString());
        return builder;
    }

    public static ProcessBuilder command(Object... words) {
        return new ProcessBuilder(Arrays.stream(words).map(Object::toString).toList());
    }

    public static Result run(ProcessBuilder command) throws IOException, InterruptedException {
        Path errors = Files.createTempFile(Path.of("target"), "stderr", null);
        Process process = command.redirectError(errors.toFile()).start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(errors));
    }

    public static Path save(Path folder, Upload.InMemory upload) throws IOException {
        return Files.write(folder.resolve(upload.name()), upload.content());
    }
}
