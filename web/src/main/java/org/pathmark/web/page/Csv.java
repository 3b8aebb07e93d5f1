package org.pathmark.web.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.javalin.http.Context;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.pathmark.web.access.Site;

/** Writes tables that are safe to open in a spreadsheet. */
public final class Csv {
    /** A spreadsheet would run a cell that starts like this as a formula, even after a separator other than ours. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@])");

    private Csv() {}

    static String of(Stream<List<String>> rows) {
        return rows.map(row -> CSVFormat.RFC4180.format(row.stream()
                                .map(cell -> FORMULA.matcher(cell).replaceAll("$1'"))
                                .toArray())
                        + "\r\n")
                .collect(joining());
    }

    /** Excel reads a file as UTF-8 only if it starts with a byte-order mark. Programs are better off without. */
    public static void send(Context context, String name, List<String> header, Stream<List<String>> rows) {
        String text = (Site.isApi(context) ? "" : "\uFEFF") + of(Stream.concat(Stream.of(header), rows));
        Pages.download(context, name, "text/csv; charset=utf-8", text.getBytes(UTF_8));
    }
}
