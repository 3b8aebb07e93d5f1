package org.pathmark.web.page;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.pathmark.course.MemoryBudget;
import org.pathmark.intake.TemporaryFile;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;

/** A form's files, on disk past the end of their request. They are read within a share of the {@link MemoryBudget}. */
public final class KeptFiles implements Closeable {
    private final List<SentFile> files;

    /** All of them in a row, so that a form of many files takes one descriptor. */
    private final TemporaryFile content;

    KeptFiles(List<SentFile> sent) throws IOException {
        content = TemporaryFile.of(out -> {
            for (SentFile file : sent) {
                file.content().copyTo(out);
            }
        });
        files = new ArrayList<>();
        long offset = 0;
        for (SentFile file : sent) {
            files.add(new SentFile(file.name(), content.slice(offset, file.size()), file.size()));
            offset += file.size();
        }
    }

    public List<String> names() {
        return files.stream().map(SentFile::name).toList();
    }

    public long size() {
        return files.stream().mapToLong(SentFile::size).sum();
    }

    public List<Entry> read() throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (SentFile file : files) {
            entries.add(new Entry(file.name(), file.content().read()));
        }
        return entries;
    }

    /** Returns the one file, or all of them as a zip. */
    public Upload.InMemory upload() throws IOException {
        return Upload.of(read());
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}
