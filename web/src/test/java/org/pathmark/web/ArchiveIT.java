package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What the archive holds beside the program, which all tests of the command line run from it. */
class ArchiveIT {
    @Test
    void theArchiveAndTheCheckoutSayTheSameVersion() throws Exception {
        assertThat(Shell.home().startsWith(Shell.ROOT)).isFalse();
        assertThat(Shell.run(Shell.pathmark("--version")).out())
                .matches("Pathmark \\d+\\.\\d+\\.\\d+\n")
                .isEqualTo(Shell.run(Shell.command(Shell.ROOT.resolve("bin/pathmark"), "--version"))
                        .out());
    }

    @Test
    void aWrongArgumentIsNamedWithoutTheWholeUsage() throws Exception {
        Shell.Result result = Shell.run(Shell.pathmark("doctor", "--hepl"));
        assertThat(result.exitCode()).isEqualTo(2);
        assertThat(result.err())
                .contains("--hepl", "See pathmark doctor --help.")
                .doesNotContain("Usage:");
    }

    @Test
    void everyLibraryInItHasItsNotice() throws IOException {
        String notices = Files.readString(Shell.home().resolve("THIRD-PARTY.txt"));
        assertThat(Shell.home().resolve("LICENSE")).content().contains("Apache License");
        assertThat(Shell.home().resolve("app/lib").toFile().list())
                .isNotEmpty()
                .filteredOn(jar -> !jar.startsWith("pathmark-"))
                .allSatisfy(jar -> assertThat(notices)
                        .contains(":" + jar.replaceFirst("-(?=\\d)", ":").replace(".jar", " ")));
    }

    @Test
    void bashCompletesACommand() throws Exception {
        assertThat(Shell.run(Shell.command(
                                "bash",
                                "-c",
                                "source <(\"$0\" completion); COMP_WORDS=(pathmark gr); COMP_CWORD=1; COMP_LINE='pathmark gr'; _complete_pathmark; echo \"${COMPREPLY[@]}\"",
                                Shell.home().resolve("bin/pathmark")))
                        .out())
                .isEqualTo("grade\n");
    }
}
