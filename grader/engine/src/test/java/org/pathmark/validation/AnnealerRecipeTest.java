package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Starter;
import org.pathmark.engine.Graders;
import org.pathmark.wire.Entry;

/** An annealer whose methods have the instructor's own names and signatures. */
@Tag("drill")
class AnnealerRecipeTest {
    private static final Path PROJECT = Path.of("src/test/resources/recipes/annealer");

    @Test
    void theRecipeIsValid() throws Exception {
        List<Entry> files = new ArrayList<>();
        for (Path file : MoreFiles.fileTraverser().breadthFirst(PROJECT)) {
            if (Files.isRegularFile(file)) {
                files.add(new Entry(PROJECT.relativize(file).toString(), Files.readAllBytes(file)));
            }
        }
        List<String> steps = new ArrayList<>();

        KeyedAssignment valid = new Validation(Graders.shared(), steps::add).run(TestProject.read(files), 1);

        assertThat(valid.key().points()).containsOnlyKeys("neighbour", "energy", "temperature");
        assertThat(steps).contains("SwapsAndSquares must score 100%", "Quenches must lose marks in temperature");
        assertThat(Starter.of(valid)).contains("double temperature(int step)");
    }
}
