package org.pathmark.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.retry.FilePathRetryOnInterrupt;
import org.jooq.exception.DataAccessException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashRecoveryTest {
    private static final int CRASHES = Integer.getInteger("crashes", 15);
    private static final int WRITERS = 3;

    @TempDir
    Path folder;

    private final Set<Integer> acknowledged = ConcurrentHashMap.newKeySet();
    private final AtomicInteger serial = new AtomicInteger();

    @BeforeEach
    void changeTheDisk() throws IOException {
        FilePath.register(new FailingDisk());
        try (Database database = reopen()) {
            database.write(sql -> {
                // H2 otherwise waits 45 s before it writes over dead chunks, which is where recovery is hard.
                sql.execute("set retention_time 0");
                sql.execute("create table debit (id int primary key, memo varchar)");
                sql.execute("create index on debit (memo)");
                return sql.execute("create table credit (id int primary key)");
            });
        }
    }

    @AfterEach
    void restoreTheDisk() {
        FilePath.register(new FilePathRetryOnInterrupt());
    }

    @Test
    void afterAnyCrashEveryAcknowledgedTransactionIsThereAndNoneIsThereInPart() throws Exception {
        Random random = new Random(1);
        for (int crash = 0; crash < CRASHES; crash++) {
            try (Database database = reopen()) {
                List<?> debits = database.reads().fetchValues("select id from debit order by id");
                assertThat(Sets.difference(acknowledged, Set.copyOf(debits)))
                        .as("lost in crash " + crash)
                        .isEmpty();
                assertThat(database.reads().fetchValues("select id from credit order by id"))
                        .isEqualTo(debits);
                assertThat(database.reads().fetchValues("select memo from debit where memo > ''"))
                        .hasSameSizeAs(debits);
                FailingDisk.failAfter(random.nextInt(60), random.nextDouble(1));
                ExecutorService writers = Executors.newCachedThreadPool();
                writers.invokeAny(Collections.nCopies(WRITERS, () -> writeUntilTheCrash(database)));
                writers.shutdownNow();
                assertThat(writers.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
            }
        }
        assertThat(acknowledged).hasSizeGreaterThan(CRASHES);
    }

    @Test
    @Tag("drill")
    void theFileGrowsWithWhatIsStoredAndNotWithTheNumberOfSyncs() throws IOException {
        try (Database database = reopen()) {
            IntStream.range(0, 500).forEach(id -> transfer(database, id));
            assertThat(Files.size(folder.resolve("pathmark.mv.db"))).isLessThan(500 * 12_000);
        }
    }

    private static void transfer(Database database, int id) {
        database.write(sql -> sql.execute("insert into debit values (?, ?)", id, id + "x".repeat(id * 7919 % 3000))
                + sql.execute("insert into credit values (?)", id));
        if (id % 10 == 0) {
            database.tidy();
        }
    }

    private Database reopen() throws IOException {
        FailingDisk.failAfter(Integer.MAX_VALUE, 0);
        return Database.open(new H2Engine(folder), Clock.systemUTC());
    }

    private boolean writeUntilTheCrash(Database database) {
        while (!FailingDisk.hasFailed()) {
            int id = serial.incrementAndGet();
            try {
                transfer(database, id);
                acknowledged.add(id);
            } catch (DataAccessException e) {
                assertThat(FailingDisk.hasFailed()).as(e.toString()).isTrue();
            }
        }
        return true;
    }
}
