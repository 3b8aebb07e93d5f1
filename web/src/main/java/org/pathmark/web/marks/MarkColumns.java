package org.pathmark.web.marks;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.marks.MarkChanges;
import org.pathmark.course.people.Person;
import org.pathmark.formats.BadFileException;
import org.pathmark.formats.Line;
import org.pathmark.formats.Sheet;
import org.pathmark.lms.ClassList;
import org.pathmark.report.Words;
import org.pathmark.web.page.Form;

/** The columns of a table that hold one part's scores and comments. One that it lacks is −1. */
record MarkColumns(Rubric rubric, int score, int comment) {
    private static final Pattern NOT_OF_THE_NAME = Pattern.compile("\\s*[(\\[/].*|[^\\p{L}\\p{N}]");
    private static final String SCORE = "(scores?|marks?|points?|grade)";
    private static final String COMMENT = "(comments?|feedback)";
    private static final Pattern NUMBER =
            Pattern.compile("((?:\\d+(?:\\.\\d*)?|\\.\\d+)(?:[eE][-+]?\\d{1,2})?)(?: ?/ ?(\\d+(?:\\.\\d+)?))?");

    /** The apostrophe with which our own files keep a spreadsheet from running a cell. */
    private static final Pattern ESCAPE = Pattern.compile("(^|[;\\t\\r\\n])'(?=[\\s\"]*[=+\\-@])");

    /** Returns the columns of each part that has any. An only part's may also be headed "score" and "comment". */
    static List<MarkColumns> find(Sheet sheet, List<Rubric> rubrics) throws BadFileException {
        if (!sheet.headers().stream().allMatch(header -> header.all().equals(sheet.header()))) {
            throw sheet.file().fault("it holds tables with different columns. Send one at a time");
        }
        List<MarkColumns> found = new ArrayList<>();
        for (Rubric rubric : rubrics) {
            String name = Pattern.quote(plain(rubric.part()));
            boolean only = rubrics.size() == 1;
            int score = place(sheet, name + SCORE + "?", only ? SCORE : "(?!)");
            if (score >= 0) {
                found.add(new MarkColumns(rubric, score, place(sheet, name + COMMENT, only ? COMMENT : "(?!)")));
            }
        }
        if (found.isEmpty()) {
            throw sheet.file()
                    .fault("no column is headed with the name of a part: "
                            + rubrics.stream().map(Rubric::part).collect(joining(", ")));
        }
        return found;
    }

    private static int place(Sheet sheet, String... patterns) throws BadFileException {
        List<String> header = sheet.header();
        for (String pattern : patterns) {
            int[] places = IntStream.range(0, header.size())
                    .filter(at -> plain(header.get(at)).matches(pattern))
                    .toArray();
            if (places.length > 1) {
                throw sheet.file()
                        .fault("the columns " + Line.quote(header.get(places[0])) + " and "
                                + Line.quote(header.get(places[1])) + " could both be meant. Rename one");
            } else if (places.length == 1) {
                return places[0];
            }
        }
        return -1;
    }

    private static String plain(String heading) {
        return NOT_OF_THE_NAME.matcher(Person.fold(heading)).replaceAll("");
    }

    /** Reads a score such as 12, 12,5 or 12/15, to two decimals. An empty cell has none. */
    Optional<BigDecimal> scoreIn(Sheet.Row row) throws BadFileException {
        String text = Normalizer.normalize(row.words(score), Normalizer.Form.NFKC);
        if (ClassList.isNothing(text)) {
            return Optional.empty();
        }
        Matcher number = NUMBER.matcher(text.replace(',', '.'));
        if (text.length() > Form.LINE
                || !number.matches()
                || Double.parseDouble(number.group(1)) > rubric.outOf()
                || (number.group(2) != null && Double.parseDouble(number.group(2)) != rubric.outOf())) {
            throw row.line()
                    .fault("the score for " + rubric.part() + " is " + Line.quote(text)
                            + ", but must be a number from 0 to " + Show.points(rubric.outOf()));
        }
        return Optional.of(new BigDecimal(number.group(1)).setScale(2, RoundingMode.HALF_UP));
    }

    Optional<String> commentIn(Sheet.Row row) throws BadFileException {
        String text = Form.clean(ESCAPE.matcher(row.cell(comment)).replaceAll("$1"));
        if (text.length() > MarkChanges.LONGEST_COMMENT) {
            throw row.line()
                    .fault("the comment on " + rubric.part() + " is over the limit of "
                            + Words.count(MarkChanges.LONGEST_COMMENT, "character"));
        }
        return Optional.of(text).filter(some -> !some.isEmpty());
    }
}
