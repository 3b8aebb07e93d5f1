package org.pathmark.lms;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.CsvFile;
import org.pathmark.formats.Headings;
import org.pathmark.formats.Sheet;
import org.pathmark.formats.Sheet.Column;
import org.pathmark.formats.TableFile;
import org.pathmark.formats.TableGuess;
import org.pathmark.formats.TextFile;

/**
 * A table of people: a plain CSV file or workbook, or an export from Canvas, Moodle or Blackboard.
 *
 * @param summaries a sentence on each row that is left out as a total or an average
 */
public record ClassList(Sheet sheet, List<Listed> people, List<String> summaries) {
    /** Eight times the largest class that Pathmark is built for. */
    public static final int MOST_PEOPLE = 20_000;

    static final Column MAXIMUM = RosterColumns.MAXIMUM;
    static final List<Column> COLUMNS = RosterColumns.KNOWN;

    private static final int LONGEST_CELL = 200;

    /** People keep a spreadsheet from dropping leading zeros by writing {@code ="007"} or {@code '007}. */
    private static final Pattern KEPT_AS_TEXT = Pattern.compile("^=\"(.*)\"$|^'(?=[\\d=+@-])(.*)");

    private static final Pattern WHOLE_WITH_POINT = Pattern.compile("^(\\d+)[.,]00?$");
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[eE]\\+\\d+");

    /** What people and spreadsheets write in place of nothing. */
    private static final Pattern NOTHING =
            Pattern.compile("(?i)#?n/a|n\\.a\\.|#(nv|ref!|value!|name\\?|null!|div/0!)|[-–—?]+");

    /** These are names too, so they stand for nothing only in a key. */
    private static final Pattern NO_KEY = Pattern.compile("(?i)none|null|nan|tbd|unknown");

    private static final Pattern NO_STUDENT_ID = Pattern.compile("(?i)na|[-?0]+");

    /** One person's row. The section and the role are as written, and empty if they are not given. */
    public record Listed(Sheet.Row row, Identity identity, String section, String role) {}

    public static ClassList read(TextFile file) throws IOException {
        return read(CsvFile.of(file));
    }

    /** Reads a file by its own headings. */
    public static ClassList read(TableFile file) throws IOException {
        Sheet sheet = table(file, Optional.of(true));
        return read(sheet, RosterColumns.of(sheet.header()));
    }

    /** Finds a file's table. Where no heading is known, {@code headed} says whether its first row is a header, or leaves that to its looks. */
    public static Sheet table(TableFile file, Optional<Boolean> headed) throws IOException {
        Optional<Sheet> known = Sheet.find(file, RosterColumns::isHeader, COLUMNS, MOST_PEOPLE);
        return known.isPresent()
                ? known.get()
                : TableGuess.find(file, cells -> headed.orElse(looksLikeHeadings(cells)), MOST_PEOPLE)
                        .orElseThrow(() -> file.fault("the file is empty"));
    }

    private static boolean looksLikeHeadings(List<String> cells) {
        return cells.stream().noneMatch(cell -> cell.contains("@") || cell.matches("\\p{L}*\\d{3,}"));
    }

    /** Tells whether a table was found by its headings, and not by its shape. */
    public static boolean isRecognised(Sheet sheet) {
        return RosterColumns.isHeader(sheet.header());
    }

    public static ClassList read(Sheet sheet, RosterColumns columns) throws BadFileException {
        Map<Headings, RosterColumns> byHeader = new HashMap<>();
        for (Headings header : sheet.headers()) {
            boolean same = header.all().equals(columns.headings());
            RosterColumns own = same ? columns : RosterColumns.of(header.all());
            Optional<String> problem = own.problem();
            if (problem.isPresent()) {
                throw sheet.file().fault(problem.get());
            } else if (!same && !columns.equals(RosterColumns.of(columns.headings()))) {
                throw sheet.file()
                        .fault("it holds tables with different columns. Send one at a time to choose columns");
            }
            byHeader.put(header, own);
        }
        boolean canvas = isCanvas(sheet);
        List<Listed> people = new ArrayList<>();
        List<String> summaries = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            Optional<String> summary = SummaryRows.label(row);
            if (summary.isEmpty()) {
                Listed listed = new Cells(row, byHeader.getOrDefault(row.header(), columns)).listed();
                if (!canvas || isCanvasPerson(listed.identity())) {
                    people.add(listed);
                }
            } else if (!canvas) {
                summaries.add(
                        "Line " + row.line().number() + ": \"" + summary.get() + "\" is a summary, not a person.");
            }
        }
        return new ClassList(sheet, people, summaries);
    }

    /** Tells whether a cell is empty, or holds what people write in place of nothing. */
    public static boolean isNothing(String cell) {
        return cell.isEmpty() || NOTHING.matcher(cell).matches();
    }

    public RosterMatcher<Listed> matcher() {
        return new RosterMatcher<>(people, Listed::identity);
    }

    static boolean isCanvas(Sheet sheet) {
        return RosterColumns.isCanvas(sheet.header());
    }

    /** Canvas has rows about its columns, with no id, and a test student who is nobody. */
    private static boolean isCanvasPerson(Identity identity) {
        return !identity.likelyLogin().isEmpty()
                && !(identity.name().matches("(?i)student, test|test student")
                        || identity.login().matches("\\p{XDigit}{40}"));
    }

    private record Cells(Sheet.Row row, RosterColumns columns) {
        Listed listed() throws BadFileException {
            return new Listed(
                    row,
                    new Identity(
                            name(),
                            get(RosterField.LOGIN),
                            get(RosterField.EMAIL),
                            get(RosterField.STUDENT_ID),
                            get(RosterField.CANVAS_ID),
                            get(RosterField.PARTICIPANT).replaceAll("\\D", "")),
                    get(RosterField.SECTION),
                    get(RosterField.ROLE));
        }

        /** Beside a first name, a column called "name" holds the last. */
        private String name() throws BadFileException {
            String whole = get(RosterField.NAME);
            String first = get(RosterField.FIRST_NAME);
            String last = get(RosterField.LAST_NAME);
            if (!whole.isEmpty() && (!last.isEmpty() || whole.contains(first))) {
                return whole;
            }
            return Ascii.truncate((first + " " + last + whole).strip(), LONGEST_CELL, "");
        }

        private String get(RosterField field) throws BadFileException {
            int column = columns.fields().indexOf(field);
            if (column < 0) {
                return "";
            } else if (row.separator() != TableFile.NO_SEPARATOR
                    && row.cell(column).lines().skip(1).anyMatch(line -> line.indexOf(row.separator()) >= 0)) {
                throw Sheet.Row.strayQuote(row.line());
            }
            String text = KEPT_AS_TEXT.matcher(row.words(column)).replaceFirst("$1$2");
            if (field.isKey() || field == RosterField.ROLE) {
                // These are typed again and compared, so full-width letters and the 0 of 42.0 must not count.
                text = WHOLE_WITH_POINT
                        .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                        .replaceFirst("$1");
            }
            String what = field.title().toLowerCase(Locale.ROOT);
            if (text.length() > LONGEST_CELL) {
                throw row.line().fault("the " + what + " is over the limit of " + LONGEST_CELL + " characters");
            } else if (ROUNDED.matcher(text).matches()) {
                throw row.line()
                        .fault("a spreadsheet has rounded the " + what + " to " + text
                                + ". Export the file again, or format that column as text");
            }
            boolean nothing = isNothing(text)
                    || (field.isKey() && NO_KEY.matcher(text).matches())
                    || (field == RosterField.STUDENT_ID
                            && NO_STUDENT_ID.matcher(text).matches());
            return nothing ? "" : text;
        }
    }
}
