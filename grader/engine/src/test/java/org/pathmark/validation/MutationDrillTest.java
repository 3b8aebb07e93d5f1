package org.pathmark.validation;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Sample;
import org.pathmark.engine.Graders;
import org.pathmark.validation.SampleMutants.Fate;
import org.pathmark.validation.SampleMutants.Result;

/** Each mutant of a built-in's right samples loses marks, unless a reason is recorded why it is right too. */
@Tag("drill")
@Isolated
class MutationDrillTest {
    /** Each reason is followed by the mutants that it is for, indented. */
    private static final Path REASONS = Path.of("src/test/resources/right-mutants.txt");

    private static final long STACK_BYTES = 64L << 20;

    static Stream<String> builtIns() {
        return Graders.shared().catalog().all().stream().map(AssignmentPackage::id);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("builtIns")
    void onlyRightMutantsKeepFullMarks(String id) throws Exception {
        FutureTask<List<Result>> drill = new FutureTask<>(() -> mutate(Graders.published(id)));
        Thread thread = new Thread(null, drill, id, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        List<Result> results = drill.get();
        List<String> explained = Files.readAllLines(REASONS);
        System.out.println(id + ": " + results.size() + " mutants, "
                + results.stream().collect(groupingBy(Result::fate, TreeMap::new, counting())));
        assertThat(results).isNotEmpty();
        assertThat(results.stream()
                        .filter(result -> result.fate() == Fate.FULL_MARKS)
                        .filter(result -> !explained.contains("    " + id + ", " + result.name()))
                        .map(result -> "\n    " + id + ", " + result.name() + " (line " + result.line() + ")"))
                .as("mutants with full marks and no reason in " + REASONS)
                .isEmpty();
    }

    /** Some samples print as they go. */
    private static List<Result> mutate(KeyedAssignment assignment) throws IOException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        try {
            List<Result> results = new ArrayList<>();
            Set<String> done = new HashSet<>();
            for (Sample sample : assignment.assignmentPackage().rightSamples()) {
                results.addAll(new SampleMutants(assignment.key(), sample).run(done));
            }
            return results;
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }
}
