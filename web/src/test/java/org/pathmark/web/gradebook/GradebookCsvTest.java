package org.pathmark.web.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.pathmark.report.Status;
import org.pathmark.web.offering.Offering;

class GradebookCsvTest {
    @Test
    void aNameIsNeverAFormula() throws IOException {
        Gradebook.Cell cell = new Gradebook.Cell(new Gradebook.Mark(1, Status.GRADED, 92.5), null);
        Gradebook book = new Gradebook(
                null,
                List.of(new Offering("ai", "search", 1, "Search", 100)),
                List.of(
                        new Gradebook.Row("=1+1", "@home", Map.of("search", cell)),
                        new Gradebook.Row("Twö, Student", "007", Map.of())));
        assertThat(GradebookCsv.of(book).lines())
                .containsExactly("login,name,search", "'@home,'=1+1,92.5", "007,\"Twö, Student\",");
    }
}
