package org.pathmark.web.gradebook;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.page.Show;

/** The score table as CSV: login, name, and a column for each assignment, empty where nothing was graded. */
final class GradebookCsv {
    /** A spreadsheet would run a cell that starts like this as a formula. */
    private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@].*|[\\t\\r].*", Pattern.DOTALL);

    private GradebookCsv() {}

    static String of(Gradebook book) throws IOException {
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.concat(
                    Stream.of("login", "name"), book.offerings().stream().map(Offering::id)));
            for (Gradebook.Row row : book.rows()) {
                Stream<String> scores = book.offerings().stream()
                        .map(offering -> Optional.ofNullable(row.cells().get(offering.id()))
                                .map(Gradebook.Cell::counted)
                                .map(mark -> Show.points(mark.score()))
                                .orElse(""));
                csv.printRecord(Stream.concat(Stream.of(asText(row.login()), asText(row.name())), scores));
            }
        }
        return text.toString();
    }

    private static String asText(String value) {
        return FORMULA.matcher(value).matches() ? "'" + value : value;
    }
}
