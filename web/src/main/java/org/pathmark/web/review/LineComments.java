package org.pathmark.web.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.pathmark.web.submission.Remark;
import org.pathmark.web.submission.SourceLine;

/** Puts each comment at its line of a listing. */
public final class LineComments {
    /** Some lines of a file, of which the first is line {@code first}, and the comments on the last. */
    public record Passage(int first, List<String> lines, List<Remark> comments) {}

    private final SourceListing listing;
    private final Map<String, SortedMap<Integer, List<Remark>>> byFile = new HashMap<>();
    private final List<Remark> unplaced = new ArrayList<>();

    public LineComments(SourceListing listing, List<Remark> remarks) {
        this.listing = listing;
        for (Remark remark : remarks) {
            SourceLine line = remark.line();
            if (line != null) {
                line.among(listing.files().keySet())
                        .filter(path -> line.number() <= lines(path).size())
                        .map(path -> byFile.computeIfAbsent(path, _ -> new TreeMap<>())
                                .computeIfAbsent(line.number(), _ -> new ArrayList<>()))
                        .orElse(unplaced)
                        .add(remark);
            }
        }
    }

    private List<String> lines(String path) {
        return listing.files().getOrDefault(path, List.of());
    }

    /** Returns a whole file, cut after each line that has comments. */
    public List<Passage> passages(String path) {
        List<String> lines = lines(path);
        List<Passage> passages = new ArrayList<>();
        int done = 0;
        for (var commented : byFile.getOrDefault(path, new TreeMap<>()).entrySet()) {
            passages.add(new Passage(done + 1, lines.subList(done, commented.getKey()), commented.getValue()));
            done = commented.getKey();
        }
        if (done < lines.size()) {
            passages.add(new Passage(done + 1, lines.subList(done, lines.size()), List.of()));
        }
        return passages;
    }

    /** Returns the comments whose line is not listed, or whose file could be one of several. */
    public List<Remark> unplaced() {
        return unplaced;
    }
}
