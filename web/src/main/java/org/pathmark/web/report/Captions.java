package org.pathmark.web.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.report.Picture;
import org.pathmark.report.Words;

/** What a slider says at each of its stops. */
public final class Captions {
    private Captions() {}

    public static List<String> of(Picture.Overestimate picture) {
        return IntStream.range(0, picture.path().size())
                .mapToObj(at -> (at == 0 ? "At " : "After " + Words.count(at, "move") + ", at ")
                        + picture.scene().label(picture.path().get(at)) + ": h = "
                        + Words.number(picture.h().get(at)) + ", and h* = "
                        + Words.number(picture.truth().get(at)) + ".")
                .toList();
    }

    /** There is a stop for each expansion, and one more if the search was wrong to stop there. */
    public static List<String> of(Picture.Search search) {
        Picture.Expansions trace = search.expansions();
        String due = trace.instead() < 0 ? "" : " " + search.scene().label(trace.instead()) + " was due.";
        List<String> captions = new ArrayList<>();
        for (int at = 0; at < trace.states().size(); at++) {
            captions.add("Expansion " + (trace.before() + at + 1) + " of " + trace.total() + ": "
                    + search.scene().label(trace.states().get(at)) + "."
                    + (at == trace.wrong() ? " This is the first wrong one." + due : ""));
        }
        if (trace.wrong() == trace.states().size()) {
            captions.add("It stopped here, too soon." + due);
        }
        return captions;
    }

    /** Returns the stop that a trace's slider starts at: the mistake, or else its end. */
    public static int first(Picture.Expansions trace) {
        return trace.wrong() >= 0 ? trace.wrong() : trace.states().size() - 1;
    }

    public static List<String> steps(Picture.Search search) {
        int stops =
                Math.max(search.yours().states().size(), search.best().states().size());
        return IntStream.range(0, stops)
                .mapToObj(at -> at == 0 ? "The first state of each path." : "After " + Words.count(at, "step") + ".")
                .toList();
    }

    public static String of(String whose, Picture.Route route) {
        return route.length() == 0
                ? whose + ": none"
                : whose + " " + route.caption()
                        + (route.states().size() < route.length()
                                ? " (the first " + route.states().size() + " of its " + route.length() + " states)"
                                : "");
    }
}
