package org.pathmark.formats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pathmark.formats.Sheet.Column;
import org.pathmark.roads.Junction;
import org.pathmark.roads.Road;

/** Roads in CSV: one table of roads, which are two-way unless marked, and perhaps one of where the places are. */
public final class RoadFiles {
    private static final Column FROM = Column.named("from|source|origin|start");
    private static final Column TO = Column.named("to|target|destination|end");
    private static final Column COST = Column.named("cost|time|distance|length|weight|km|miles|minutes");
    private static final Column ONE_WAY = Column.named("oneway|directed").optional();
    private static final Column NAME = Column.named("name|city|town|junction|node|place");
    private static final Column X = Column.named("x|lon|longitude");
    private static final Column Y = Column.named("y|lat|latitude");

    private RoadFiles() {}

    /** Reads a network. Without places every junction is at (0, 0). Case and full stops in names are ignored. */
    public static Network read(TextFile roadFile, Optional<TextFile> placeFile) throws BadFileException {
        Map<String, Junction> junctions =
                new TreeMap<>(Comparator.comparing(name -> name.replace(".", ""), String.CASE_INSENSITIVE_ORDER));
        if (placeFile.isPresent()) {
            for (Sheet.Row row : Sheet.read(placeFile.get(), NAME, X, Y).rows()) {
                Junction place = new Junction(
                        row.text(NAME),
                        row.line().number(row.digits(X), "x"),
                        row.line().number(row.digits(Y), "y"));
                if (junctions.put(place.name(), place) != null) {
                    throw row.line().fault(place.name() + " is given twice");
                }
            }
        }
        List<Road> roads = new ArrayList<>();
        for (Sheet.Row row : Sheet.read(roadFile, FROM, TO, COST, ONE_WAY).rows()) {
            List<Junction> ends = new ArrayList<>();
            for (String name : List.of(row.text(FROM), row.text(TO))) {
                if (placeFile.isPresent() && !junctions.containsKey(name)) {
                    throw row.line()
                            .fault(Line.quote(name) + " is not in "
                                    + placeFile.get().name());
                }
                ends.add(junctions.computeIfAbsent(name, fresh -> new Junction(name, 0, 0)));
            }
            double cost = row.line().positive(row.digits(COST), "the cost");
            roads.add(new Road(ends.get(0), ends.get(1), cost));
            if (!isOneWay(row)) {
                roads.add(new Road(ends.get(1), ends.get(0), cost));
            }
        }
        return new Network(roads);
    }

    /** Tells whether a file is a table of places, and not of roads. */
    public static boolean holdsPlaces(TextFile file) {
        return file.extension().matches("[ct]sv") && Sheet.hasHeader(file, NAME, X, Y);
    }

    private static boolean isOneWay(Sheet.Row row) throws BadFileException {
        return switch (row.text(ONE_WAY).toLowerCase(Locale.ROOT)) {
            case "yes", "y", "true", "1", "x" -> true;
            case "no", "n", "false", "0", "" -> false;
            default ->
                throw row.line().fault("one-way is " + Line.quote(row.text(ONE_WAY)) + ", but must be yes or no");
        };
    }
}
