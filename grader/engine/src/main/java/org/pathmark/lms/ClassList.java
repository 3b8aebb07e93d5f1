package org.pathmark.lms;

import com.google.common.base.Ascii;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.Sheet;
import org.pathmark.formats.Sheet.Column;
import org.pathmark.formats.TextFile;
import org.pathmark.report.Words;

/** A table of people: a plain CSV file, or an export from Canvas, Moodle or Blackboard. */
public record ClassList(Sheet sheet, List<Listed> people) {
    /** Eight times the largest class that Pathmark is built for. */
    public static final int MOST_PEOPLE = 20_000;

    private static final int LONGEST_CELL = 200;
    private static final Column LOGIN =
            column("login|loginid|sisloginid|username|netid|anmeldename|nomdutilisateur|nombredeusuario");
    private static final Column EMAIL = column(
            "email|emailaddress|mail|emailadresse|adressedecourriel|adresseemail|direcciondecorreo|correoelectronico");
    private static final Column STUDENT_ID = column(
            "studentid|sisuserid|idnumber|studentnumber|sid|idnummer|matrikelnummer|numerodidentification|numerodeid");
    private static final Column ID = column("id|identifier|identifiant|identificador");
    private static final Column NAME =
            column("name|fullname|student|studentname|vollstandigername|nomcomplet|nombrecompleto");
    private static final Column FIRST = column("firstname|givenname|forename|first|vorname|prenom|nombre");
    private static final Column LAST = column("lastname|surname|familyname|last|nachname|nom|nomdefamille|apellidos?");
    private static final Column SECTION = column("section|sections");
    private static final Column GROUP = column("group|groups|gruppen?|groupes?|grupos?");
    private static final Column ROLE = column("role|roles");

    /** Only Moodle's grading worksheet has this. */
    static final Column MAXIMUM = column("maximumgrade|bestwertung|notemaximale|calificacionmaxima");

    static final List<Column> COLUMNS =
            List.of(LOGIN, EMAIL, STUDENT_ID, ID, NAME, FIRST, LAST, SECTION, GROUP, ROLE, MAXIMUM);

    /** One person's row. The section and the role are as written, and empty if they are not given. */
    public record Listed(Sheet.Row row, Identity identity, String section, String role) {}

    private static Column column(String names) {
        return Column.named(names).optional();
    }

    public static ClassList read(TextFile file) throws BadFileException {
        Sheet sheet = Sheet.find(
                        file,
                        cells -> Stream.of(LOGIN, EMAIL, STUDENT_ID, ID).anyMatch(key -> has(cells, key)),
                        COLUMNS)
                .orElseThrow(() ->
                        file.fault("no line is a header with a column called login, username, email or student id"));
        if (sheet.rows().size() > MOST_PEOPLE) {
            throw file.fault("it has more than the limit of " + Words.count(MOST_PEOPLE, "row"));
        }
        boolean canvas = isCanvas(sheet);
        boolean worksheet = has(sheet.header(), MAXIMUM);
        boolean keyed = Stream.of(LOGIN, EMAIL, STUDENT_ID).anyMatch(key -> has(sheet.header(), key));
        List<Listed> people = new ArrayList<>();
        for (Sheet.Row row : sheet.rows()) {
            String id = cell(row, ID);
            // Beside a better key, a column called "id" may only number the rows.
            Identity identity = new Identity(
                    name(row),
                    cell(row, LOGIN),
                    cell(row, EMAIL),
                    keyed || worksheet || canvas
                            ? cell(row, STUDENT_ID).replaceFirst("(?i)^(n/?a|none|null|tbd|[-?0]+)$", "")
                            : id,
                    canvas ? id : "",
                    worksheet ? id.replaceAll("\\D", "") : "");
            if (!canvas || isCanvasPerson(identity)) {
                people.add(new Listed(
                        row, identity, cell(row, has(sheet.header(), SECTION) ? SECTION : GROUP), cell(row, ROLE)));
            }
        }
        return new ClassList(sheet, people);
    }

    public Register<Listed> register() {
        return new Register<>(people, Listed::identity);
    }

    static boolean isCanvas(Sheet sheet) {
        List<String> header = sheet.header().stream().map(Identity::normalLogin).toList();
        return header.containsAll(List.of("student", "id", "section")) || header.contains("sis login id");
    }

    /** Canvas has rows about its columns, with no id, and a test student who is nobody. */
    private static boolean isCanvasPerson(Identity identity) {
        return !identity.likelyLogin().isEmpty()
                && !(identity.name().matches("(?i)student, test|test student")
                        || identity.login().matches("\\p{XDigit}{40}"));
    }

    private static boolean has(List<String> header, Column column) {
        return header.stream().anyMatch(column::heads);
    }

    /** Beside a first name, a column called "name" holds the last. */
    private static String name(Sheet.Row row) throws BadFileException {
        String whole = cell(row, NAME);
        String first = cell(row, FIRST);
        String last = cell(row, LAST);
        if (!whole.isEmpty() && (!last.isEmpty() || whole.contains(first))) {
            return whole;
        }
        return Ascii.truncate((first + " " + last + whole).strip(), LONGEST_CELL, "");
    }

    /** People keep a spreadsheet from dropping leading zeros by writing {@code ="007"} or {@code '007}. */
    private static String cell(Sheet.Row row, Column column) throws BadFileException {
        String text = row.words(column).replaceFirst("^=\"(.*)\"$|^'(?=[\\d=+@-])(.*)", "$1$2");
        if (text.length() > LONGEST_CELL) {
            throw row.line().fault("the " + column.name() + " is over the limit of " + LONGEST_CELL + " characters");
        } else if (text.matches("\\d([.,]\\d+)?[eE]\\+\\d+")) {
            throw row.line()
                    .fault("a spreadsheet has rounded the " + column.name() + " to " + text
                            + ". Export the file again, or format that column as text");
        }
        return text;
    }
}
