package org.pathmark.formats;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table as a spreadsheet saves it: with any usual separator, a title above its header, and empty rows. */
record Sheet(List<Row> rows) {
    private static final Pattern DECIMAL_COMMA =
            Pattern.compile("[-+]?(\\d*|\\d{1,3}(\\.\\d{3})+),\\d+([eE][-+]?\\d+)?");
    private static final Pattern GROUPING_COMMAS = Pattern.compile("[-+]?\\d{1,3}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern ONE_MARK_AND_THREE_DIGITS = Pattern.compile("[-+]?[1-9]\\d{0,2}[.,]\\d{3}");

    /** A column, known by any of several names in its header, in any letter case and with anything in brackets. */
    record Column(String name, Pattern names, boolean required) {
        static Column named(String names) {
            return new Column(names.replaceAll("\\|.*", ""), Pattern.compile(names), true);
        }

        Column optional() {
            return new Column(name, names, false);
        }

        boolean heads(String cell) {
            return names.matcher(cell.toLowerCase(Locale.ROOT).replaceAll("[(\\[].*|[^a-z0-9]", ""))
                    .matches();
        }
    }

    /** The cells of one row, by column. */
    record Row(Line line, char separator, Map<Column, String> cells) {
        String text(Column column) throws BadFileException {
            String text = Normalizer.normalize(cells.getOrDefault(column, ""), Normalizer.Form.NFKC)
                    .replaceAll("\\s+", " ");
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
        BadFileException fault = file.fault("no line is a header with the columns "
                + Arrays.stream(columns)
                        .filter(Column::required)
                        .map(column -> column.names().pattern().replace("|", " or "))
                        .collect(joining("; ")));
        for (char separator : ",;\t|".toCharArray()) {
            Optional<Sheet> sheet = read(file, separator, List.of(columns));
            if (sheet.isPresent()) {
                return sheet.get();
            }
        }
        throw fault;
    }

    private static Optional<Sheet> read(TextFile file, char separator, List<Column> columns) throws BadFileException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrim(true)
                .setTrailingData(true)
                .get();
        List<String> header = List.of();
        List<Row> rows = new ArrayList<>();
        Line line = new Line(file.name(), 0, "");
        try (CSVParser parser = CSVParser.parse(file.text(), format)) {
            for (CSVRecord record : parser) {
                line = new Line(file.name(), (int) parser.getCurrentLineNumber(), "");
                List<String> cells = record.toList();
                if (isHeader(cells, columns)) {
                    header = cells;
                } else if (!header.isEmpty() && !String.join("", cells).matches("`*")) {
                    rows.add(row(line, separator, header, cells, columns));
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
        return header.isEmpty() ? Optional.empty() : Optional.of(new Sheet(rows));
    }

    private static Row row(Line line, char separator, List<String> header, List<String> cells, List<Column> columns)
            throws BadFileException {
        if (cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw line.fault("this row has " + cells.size() + " cells, but the header has " + header.size()
                    + ". Put quotation marks round a cell that holds the separator");
        }
        Map<Column, String> named = new HashMap<>();
        for (int at = 0; at < Math.min(header.size(), cells.size()); at++) {
            for (Column column : columns) {
                if (column.heads(header.get(at)) && named.put(column, cells.get(at)) != null) {
                    throw line.fault("two columns could be the " + column.name() + ", the second being "
                            + Line.quote(header.get(at)) + ". Rename one");
                }
            }
        }
        return new Row(line, separator, named);
    }
}
