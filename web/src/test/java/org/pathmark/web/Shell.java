package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.google.common.base.Suppliers;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.pathmark.intake.Upload;

/** Runs programs as a user would. */
public final class Shell {
    public static final Path ROOT = Path.of(System.getProperty("pathmark.root"));

    /** What a finished program left. */
    public record Result(int exitCode, String out, String err) {}

    private static final Supplier<Path> HOME = Suppliers.memoize(Shell::install);

    private Shell() {}

    /** Returns where Pathmark is run from: once there is an archive, a copy of it outside the checkout. */
    static Path home() {
        return HOME.get();
    }

    private static Path install() {
        String archive = System.getProperty("pathmark.archive");
        if (archive == null) {
            return ROOT;
        }
        return assertDoesNotThrow(() -> {
            Path folder = Files.createTempDirectory("pathmark in a folder with spaces ");
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> assertDoesNotThrow(() -> MoreFiles.deleteRecursively(folder))));
            assertThat(run(command("tar", "--strip-components=1", "-C", folder, "-xzf", archive))
                            .exitCode())
                    .isZero();
            return folder;
        });
    }

    public static ProcessBuilder pathmark(Object... arguments) {
        ProcessBuilder builder =
                command(Stream.concat(Stream.of(home().resolve("bin/pathmark")), Arrays.stream(arguments))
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
