package org.pathmark.publishing;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pathmark.catalog.Coursework;
import org.pathmark.wire.Entry;

/** The images that a handout shows. */
public final class Images {
    private static final Pattern REFERENCE = Pattern.compile("!\\[[^\\]]*]\\(<?([^)\\s>]+)|<img [^>]*src=\"([^\"]+)");
    private static final Map<String, String> TYPES =
            Map.of("png", "png", "jpg", "jpeg", "jpeg", "jpeg", "gif", "gif", "webp", "webp", "svg", "svg+xml");

    private Images() {}

    /** Returns the addresses in a handout, as written. */
    public static List<String> addresses(Coursework coursework) {
        return REFERENCE
                .matcher(coursework.bundle().text(Coursework.HANDOUT).orElseThrow())
                .results()
                .map(found -> found.group(found.group(1) == null ? 2 : 1))
                .toList();
    }

    /** Returns the file that an address names, if it is an image in the bundle. */
    public static Optional<Entry> find(Coursework coursework, String address) {
        String path = address.replaceFirst("^\\./", "").replace("%20", " ");
        return Optional.ofNullable(coursework.bundle().files().get(path))
                .filter(content -> TYPES.containsKey(extension(path)))
                .map(content -> new Entry(path, content));
    }

    /** An image in a data address can run no script, even if it is SVG. */
    public static String dataAddress(Entry image) {
        return "data:image/" + TYPES.get(extension(image.path())) + ";base64,"
                + Base64.getEncoder().encodeToString(image.content());
    }

    private static String extension(String path) {
        return com.google.common.io.Files.getFileExtension(path).toLowerCase(Locale.ROOT);
    }
}
