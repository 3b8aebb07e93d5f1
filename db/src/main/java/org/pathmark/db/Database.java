package org.pathmark.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.h2.api.ErrorCode;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.impl.DSL;

/** An embedded H2 database, migrated to the current schema. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 16;

    static {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
    }

    private final HikariDataSource pool;
    private final DSLContext sql;

    private final Clock clock;

    private Database(HikariDataSource pool, Clock clock) {
        this.pool = pool;
        this.clock = clock;
        sql = DSL.using(pool, SQLDialect.H2);
    }

    /** Opens the database in a folder, making it if need be. */
    public static Database open(Path folder, Clock clock) throws IOException {
        Path file = folder.toAbsolutePath().resolve("pathmark");
        if (file.toString().contains(";")) {
            throw new IOException(
                    "The data folder's path may not hold a semicolon, which H2 takes for the start of a setting: "
                            + folder);
        }
        HikariConfig config = new HikariConfig();
        // "retry:" keeps the file whole if a thread is interrupted while it runs SQL.
        config.setJdbcUrl(
                "jdbc:h2:retry:" + file
                        + ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=10000;TRACE_LEVEL_FILE=0");
        config.setMaximumPoolSize(CONNECTIONS);
        HikariDataSource pool;
        try {
            pool = new HikariDataSource(config);
        } catch (RuntimeException e) {
            boolean taken = e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1;
            throw new IOException(
                    taken
                            ? "Another Pathmark is using " + folder + ". Stop it, or choose another folder."
                            : "Could not open the database in " + folder + ": " + e.getMessage(),
                    e);
        }
        Flyway.configure().dataSource(pool).load().migrate();
        return new Database(pool, clock);
    }

    /** Returns the time, as finely as it is stored. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MICROS);
    }

    /** Returns a context for queries that only read. */
    public DSLContext reads() {
        return sql;
    }

    /** Runs a transaction, and returns once it is on disk. H2 would lose a commit that is not followed by a sync. */
    public <T> T write(Function<DSLContext, T> transaction) {
        T result = sql.transactionResult(configuration -> transaction.apply(configuration.dsl()));
        sql.execute("checkpoint sync");
        return result;
    }

    /** Makes a change to a course, durably. Changes to one course take turns. */
    public void edit(String course, long actor, Consumer<Edit> change) {
        editAndGet(course, actor, edit -> {
            change.accept(edit);
            return edit;
        });
    }

    public <T> T editAndGet(String course, long actor, Function<Edit, T> change) {
        return write(transaction -> change.apply(Edit.begin(transaction, course, actor, now())));
    }

    /** Returns a context for a write that a crash may undo. It reaches the disk with the next {@link #write}. */
    DSLContext unsynced() {
        return sql;
    }

    DataSource dataSource() {
        return pool;
    }

    @Override
    public void close() {
        pool.close();
    }
}
