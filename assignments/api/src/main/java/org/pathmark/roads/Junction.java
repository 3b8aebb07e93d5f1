package org.pathmark.roads;

/** A named place on a road map. */
public record Junction(String name, double x, double y) {
    /** Reads a junction as it prints, such as {@code "Arad (91, 492)"}. */
    public static Junction parse(String text) {
        int open = text.lastIndexOf(" (");
        int comma = text.lastIndexOf(", ");
        return new Junction(
                text.substring(0, open),
                Double.parseDouble(text.substring(open + 2, comma)),
                Double.parseDouble(text.substring(comma + 2, text.length() - 1)));
    }

    @Override
    public String toString() {
        return name + " (" + brief(x) + ", " + brief(y) + ")";
    }

    private static String brief(double value) {
        return value == (int) value ? Integer.toString((int) value) : Double.toString(value);
    }
}
