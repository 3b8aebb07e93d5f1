package org.pathmark.web.similar;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jooq.DSLContext;
import org.pathmark.intake.Intake;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.web.submission.Attempt;
import org.pathmark.wire.Entry;

/** The class's sources as JPlag and MOSS read them: one flat folder for each student or group, and the starter in base. */
final class SourceArchive {
    private SourceArchive() {}

    static void write(DSLContext sql, List<Entrant> entrants, Upload.InMemory starter, OutputStream out)
            throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            add(zip, "base/" + starter.name(), starter.content());
            List<String> without = new ArrayList<>();
            for (Entrant entrant : entrants) {
                String folder = plain(entrant.authors().get(0).login()) + "-"
                        + entrant.upload().id();
                List<Entry> sources = sources(Attempt.file(sql, entrant.upload().id()));
                Set<String> names = new HashSet<>();
                for (Entry source : sources) {
                    String name = plain(source.path().replaceAll(".*/|(?i)\\.java.*$", ""));
                    while (!names.add(name.toLowerCase(Locale.ROOT))) {
                        name += names.size();
                    }
                    add(zip, "submissions/" + folder + "/" + name + ".java", source.content());
                }
                if (sources.isEmpty()) {
                    without.add(folder + "\n");
                }
            }
            add(zip, "sent-no-sources.txt", String.join("", without).getBytes(UTF_8));
        }
    }

    private static List<Entry> sources(Upload upload) throws IOException {
        try {
            return Intake.sources(upload);
        } catch (Rejection unreadable) {
            return List.of();
        }
    }

    /** These names end up in a shell's command, as arguments. */
    private static String plain(String name) {
        return Ascii.truncate(name.replaceAll("[^\\w@.-]|^[.-]", "_"), 100, "");
    }

    private static void add(ZipOutputStream zip, String path, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry(path));
        zip.write(content);
    }
}
