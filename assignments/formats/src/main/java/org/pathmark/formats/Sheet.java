package org.pathmark.formats;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table as a spreadsheet saves it: with any usual separator, a title above its header, and empty rows. */
public record Sheet(TextFile file, char separator, List<String> header, List<Row> rows) {
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[-+]?(\\d*|\\d{1,3}(\\.\\d{3})+),\\d+([eE][-+]?\\d+)?");
    private static final Pattern GROUPING_COMMAS = Pattern.compile("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern ONE_MARK_AND_THREE_DIGITS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    /**
     * A column, known by any of several names in its header: in any letter case, with or without accents, and with any
     * words in brackets.
     */
    public record Column(String name, Pattern names, boolean required) {
        private static final Pattern NOT_OF_THE_NAME = Pattern.compile("[(\\[](?!\\d+\\)).*|[^a-z0-9]");
        private static final Pattern SEPARATOR = Pattern.compile("[;\t|]");

        public static Column named(String names) {
            return new Column(names.replaceAll("\\|.*", ""), Pattern.compile(names), true);
        }

        public Column optional() {
            return new Column(name, names, false);
        }

        /** A cell that holds a separator is a whole line, split at the wrong one. */
        public boolean heads(String cell) {
            String plain = Normalizer.normalize(cell.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
            return !SEPARATOR.matcher(cell).find()
                    && names.matcher(NOT_OF_THE_NAME.matcher(plain).replaceAll(""))
                            .matches();
        }
    }

    /**
     * The cells of one row.
     *
     * @param start where in the file's text it begins
     */
    public record Row(Line line, int start, char separator, List<String> all, Map<Column, String> cells) {
        /** Returns a cell as it was written, on one line. It is empty if there is no such column. */
        public String words(Column column) {
            return Normalizer.normalize(cells.getOrDefault(column, ""), Normalizer.Form.NFC)
                    .replaceAll("[\\s\\p{Cc}]+", " ")
                    .strip();
        }

        String text(Column column) throws BadFileException {
            String text = Normalizer.normalize(words(column), Normalizer.Form.NFKC);
            if (text.isEmpty() && column.required()) {
                throw line.fault("the column \"" + column.name() + "\" is empty");
            }
            return text;
        }

        /** Returns a cell's number, written with a decimal point. */
        String digits(Column column) throws BadFileException {
            String text =
                    text(column).replaceAll("(?<=\\d)[ '\u202F](?=\\d{3})", "").replace('\u2212', '-');
            // Semicolons come from the countries where a point groups thousands.
            if (ONE_MARK_AND_THREE_DIGITS.matcher(text).matches() && (text.contains(",") || separator == ';')) {
                throw line.fault(text + " could mean " + text.replaceAll("[.,]", "") + " or " + text.replace(',', '.')
                        + ". Drop the mark, or add a last 0");
            } else if (GROUPING_COMMAS.matcher(text).matches() && !text.matches("[-+]?0.*")) {
                return text.replace(",", "");
            }
            return DECIMAL_COMMA.matcher(text).matches() ? text.replace(".", "").replace(',', '.') : text;
        }
    }

    static boolean hasHeader(TextFile file, Column... columns) {
        return file.text()
                .lines()
                .map(line -> List.of(line.split("[,;\t|]", -1)))
                .anyMatch(cells -> isHeader(cells, List.of(columns)));
    }

    private static boolean isHeader(List<String> cells, List<Column> columns) {
        return columns.stream()
                .filter(Column::required)
                .allMatch(column -> cells.stream().anyMatch(column::heads));
    }

    static Sheet read(TextFile file, Column... columns) throws BadFileException {
        String wanted = Arrays.stream(columns)
                .filter(Column::required)
                .map(column -> column.names().pattern().replace("|", " or "))
                .collect(joining("; "));
        return find(file, cells -> isHeader(cells, List.of(columns)), List.of(columns))
                .orElseThrow(() -> file.fault("no line is a header with the columns " + wanted));
    }

    /** Returns the table, unless no line is its header. */
    public static Optional<Sheet> find(TextFile file, Predicate<List<String>> isHeader, List<Column> columns)
            throws BadFileException {
        for (char separator : ",;\t|".toCharArray()) {
            Optional<Sheet> sheet = read(file, separator, isHeader, columns);
            if (sheet.isPresent()) {
                return sheet;
            }
        }
        return Optional.empty();
    }

    /** Returns the file with other cells in some rows of one column. Every other row stays as it was written. */
    public byte[] with(int column, Map<Row, String> values) {
        String text = file.text();
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
        StringBuilder out = new StringBuilder(text.substring(0, rows.get(0).start()));
        for (int at = 0; at < rows.size(); at++) {
            Row row = rows.get(at);
            if (values.containsKey(row)) {
                List<String> cells = new ArrayList<>(row.all());
                cells.addAll(Collections.nCopies(Math.max(0, header.size() - cells.size()), ""));
                cells.set(column, values.get(row));
                out.append(format.format(cells.toArray())).append(lineEnd);
            } else {
                out.append(
                        text,
                        row.start(),
                        at + 1 < rows.size() ? rows.get(at + 1).start() : text.length());
            }
        }
        return file.encode(out.toString());
    }

    private static Optional<Sheet> read(
            TextFile file, char separator, Predicate<List<String>> isHeader, List<Column> columns)
            throws BadFileException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .setTrailingData(true)
                .get();
        List<String> header = List.of();
        List<List<Column>> headed = List.of();
        List<Row> rows = new ArrayList<>();
        Line line = new Line(file.name(), 0, "");
        try (CSVParser parser = CSVParser.parse(file.text(), format)) {
            for (CSVRecord record : parser) {
                line = new Line(file.name(), (int) parser.getCurrentLineNumber(), "");
                List<String> cells = record.toList();
                if (isHeader.test(cells)) {
                    header = cells;
                    headed = cells.stream()
                            .map(cell -> columns.stream()
                                    .filter(column -> column.heads(cell))
                                    .toList())
                            .toList();
                } else if (!header.isEmpty() && !String.join("", cells).matches("`*")) {
                    rows.add(new Row(
                            line,
                            (int) record.getCharacterPosition(),
                            separator,
                            cells,
                            named(line, header, headed, cells)));
                }
            }
        } catch (BadFileException e) {
            throw e;
        } catch (IOException | UncheckedIOException e) {
            if (!header.isEmpty()) {
                throw line.fault("a quotation mark after this line is never closed");
            }
        }
        if (!header.isEmpty() && rows.isEmpty()) {
            throw line.fault("there is nothing below the header");
        }
        return header.isEmpty() ? Optional.empty() : Optional.of(new Sheet(file, separator, header, rows));
    }

    private static Map<Column, String> named(
            Line line, List<String> header, List<List<Column>> headed, List<String> cells) throws BadFileException {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw line.fault("this row has " + cells.size() + " cells, but the header has " + header.size()
                    + ". Put quotation marks round a cell that holds the separator");
        }
        Map<Column, String> named = new HashMap<>();
        for (int at = 0; at < Math.min(header.size(), cells.size()); at++) {
            for (Column column : headed.get(at)) {
                if (named.put(column, cells.get(at)) != null) {
                    throw line.fault("two columns could be the " + column.name() + ", the second being "
                            + Line.quote(header.get(at)) + ". Rename one");
                }
            }
        }
        return named;
    }
}
