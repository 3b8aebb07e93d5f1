package org.pathmark.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A TSPLIB file, split into its keywords and its sections of numbers. */
final class Tsplib {
    private static final Pattern KEYWORD = Pattern.compile("([A-Za-z_]+)\\s*:?\\s*(.*)");

    /** One word of a section. */
    record Word(Line line, String text) {
        double number(String what) throws BadFileException {
            return line.number(text, what);
        }

        int whole(String what, int least, int most) throws BadFileException {
            return line.whole(text, what, least, most);
        }
    }

    private final TextFile file;
    private final Map<String, Word> keywords = new HashMap<>();
    private final Map<String, List<Word>> sections = new HashMap<>();

    Tsplib(TextFile file) throws BadFileException {
        this.file = file;
        List<Word> section = null;
        for (Line line : file.lines()) {
            Matcher keyword = KEYWORD.matcher(line.text().strip());
            if (keyword.matches()) {
                String name = keyword.group(1).toUpperCase(Locale.ROOT);
                keywords.put(name, new Word(line, keyword.group(2).toUpperCase(Locale.ROOT)));
                section = name.endsWith("_SECTION") ? sections.computeIfAbsent(name, fresh -> new ArrayList<>()) : null;
            } else if (section == null) {
                throw line.fault("expected a keyword such as DIMENSION or NODE_COORD_SECTION, but found "
                        + Line.quote(line.text().strip()));
            } else {
                for (String word : line.words()) {
                    section.add(new Word(line, word));
                }
            }
        }
    }

    Word keyword(String name) throws BadFileException {
        return Optional.ofNullable(keywords.get(name)).orElseThrow(() -> file.fault(name + " is missing"));
    }

    List<Word> section(String name) throws BadFileException {
        return Optional.ofNullable(sections.get(name)).orElseThrow(() -> file.fault(name + " is missing"));
    }

    List<Word> section(String name, int size) throws BadFileException {
        List<Word> words = section(name);
        if (words.size() != size) {
            throw keyword(name)
                    .line()
                    .fault(name + " has " + words.size() + " numbers, but the DIMENSION calls for " + size);
        }
        return words;
    }
}
