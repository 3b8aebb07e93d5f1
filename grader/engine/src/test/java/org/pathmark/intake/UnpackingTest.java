package org.pathmark.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pathmark.engine.Student.archive;
import static org.pathmark.engine.Student.file;
import static org.pathmark.engine.Student.under;
import static org.pathmark.engine.Student.zip;

import com.google.common.primitives.Bytes;
import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.engine.Graders;
import org.pathmark.export.Kit;
import org.pathmark.wire.Entry;

/** What unpacking holds, and what it leaves alone. */
class UnpackingTest {
    private static final int MIB = 1 << 20;
    private static final Entry SOURCE = file("Solution.java", "class Solution {}");
    private static final Upload WITH_DATA =
            zip("hw.zip", archive("inner.zip", SOURCE, new Entry("table.bin", new byte[40 * MIB])));

    /** The first call loads classes, so the second is measured. */
    private static long allocatedBy(Callable<?> work) throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        work.call();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.call();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    private static List<String> paths(Upload upload) throws IOException, Rejection {
        return Unpacker.unpack(upload, (path, size) -> true).files().stream()
                .map(Entry::path)
                .toList();
    }

    @Test
    void measuringSeesIntoInnerArchivesAndKeepsNothing() throws Exception {
        assertThat(Intake.unpackedBytes(WITH_DATA)).isBetween(40L * MIB, 41L * MIB);
        assertThat(allocatedBy(() -> Intake.unpackedBytes(WITH_DATA))).isLessThan(MIB);
    }

    @Test
    void eachFileIsHeldOnce() throws Exception {
        assertThat(allocatedBy(() -> UploadFiles.of(WITH_DATA, 17))).isBetween(40L * MIB, 41L * MIB);
    }

    @Test
    void sourcesAreReadWithoutTheDataBesideThem() throws Exception {
        assertThat(SourceFiles.of(WITH_DATA).files())
                .extracting(Entry::path)
                .containsExactly("inner.zip/Solution.java");
        assertThat(SourceFiles.of(WITH_DATA).complete()).isTrue();
        assertThat(allocatedBy(() -> SourceFiles.of(WITH_DATA))).isLessThan(2 * MIB);
    }

    @Test
    void aHugeSourceIsLeftOutOfThoseForReading() throws Exception {
        SourceFiles sources =
                SourceFiles.of(zip("hw.zip", new Entry("Table.java", new byte[SourceFiles.MOST_BYTES]), SOURCE));
        assertThat(sources.files()).extracting(Entry::path).containsExactly("Solution.java");
        assertThat(sources.complete()).isFalse();
    }

    @Test
    void aZipOfTheKitsFolderIsSmall() throws Exception {
        Upload.InMemory kit = zip(
                "kit.zip",
                under(
                        "kit/",
                        Kit.of(
                                        Graders.published("informed-search"),
                                        Graders.shared().sandboxes())
                                .entries()
                                .toList()));
        assertThat(paths(kit)).contains("kit/src/main/java/Solution.java").noneMatch(path -> path.contains(".jar"));
        assertThat(Intake.unpackedBytes(kit)).isLessThan(MIB / 10);
    }

    @Test
    void ignoredFilesCountAgainstNoLimit() throws Exception {
        List<Entry> history = IntStream.rangeClosed(0, UnpackLimits.MOST_FILES)
                .mapToObj(at -> file(".git/objects/" + at, ""))
                .toList();
        Entry pack = new Entry(".git/pack", new byte[UnpackLimits.MOST_BYTES + 1]);
        assertThat(paths(
                        zip("hw.zip", history, pack, file("node_modules/" + "deep/".repeat(300) + "a.js", ""), SOURCE)))
                .containsExactly("Solution.java");
    }

    @Test
    @Tag("drill")
    void aListTooLongToHoldIsRefusedBeforeItIsRead() {
        List<Entry> longNames = IntStream.range(0, 1000)
                .mapToObj(at -> file(".cache/" + at + "x".repeat(20_000), ""))
                .toList();
        Entry inner = archive("a.zip", longNames);
        assertThatThrownBy(() -> paths(
                        zip("hw.zip", inner, new Entry("b.zip", inner.content()), new Entry("c.zip", inner.content()))))
                .hasMessageContaining("too many to look through");
    }

    @Test
    void aDamagedInnerArchiveIsLeftOutWholeAndNotCounted() throws Exception {
        Entry half = new Entry("half.bin", new byte[UnpackLimits.MOST_BYTES / 2]);
        Entry old = archive("old.zip", half, file("last.txt", "text"));
        int lastEntry = Bytes.indexOf(old.content(), file("", "last.txt").content());
        old.content()[lastEntry + "last.txt".length() + 1] ^= 1;
        assertThat(paths(zip("hw.zip", old, half, SOURCE))).containsExactly("half.bin", "Solution.java");
    }
}
