package org.pathmark.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.h2.api.ErrorCode;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;

/** An H2 database in a folder, which one process has to itself. */
public final class Embedded implements Engine {
    private static final int CONNECTIONS = 24;

    private final Path folder;
    private final AtomicLong commits = new AtomicLong();
    private long synced;

    /** Another process has the database open. */
    public static final class InUseException extends IOException {
        private static final long serialVersionUID = 1;

        InUseException(Path folder) {
            super("Another Pathmark is using " + folder + ". Stop it, or choose another folder.");
        }
    }

    public Embedded(Path folder) {
        this.folder = folder;
    }

    @Override
    public Path folder() {
        return folder;
    }

    public boolean exists() {
        return Files.exists(folder.resolve("pathmark.mv.db"));
    }

    @Override
    public SQLDialect dialect() {
        return SQLDialect.H2;
    }

    @Override
    public HikariDataSource connect() throws IOException {
        Path file = Files.createDirectories(folder).toAbsolutePath().resolve("pathmark");
        if (file.toString().contains(";")) {
            throw new IOException(
                    "The data folder's path may not hold a semicolon, which H2 takes for the start of a setting: "
                            + folder);
        }
        HikariConfig config = new HikariConfig();
        // "retry:" keeps the file whole if a thread is interrupted while it runs SQL.
        config.setJdbcUrl(
                "jdbc:h2:retry:" + file
                        + ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=64");
        config.setMaximumPoolSize(CONNECTIONS);
        config.setExceptionOverride(new Reopening());
        config.setConnectionTestQuery("select 1");
        try {
            return new HikariDataSource(config);
        } catch (RuntimeException e) {
            throw e.getCause() instanceof SQLException cause
                            && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1
                    ? new InUseException(folder)
                    : new IOException("Could not open the database in " + folder + ": " + e.getMessage(), e);
        }
    }

    /** H2 would lose a commit that no sync follows. One sync serves every commit that came before it began. */
    @Override
    public void sync(DSLContext sql) {
        long own = commits.incrementAndGet();
        synchronized (this) {
            if (synced < own) {
                long covered = commits.get();
                sql.execute("checkpoint sync");
                synced = covered;
            }
        }
        // This throws if H2 has shut down since the commit, when another's sync would have been of a file without it.
        sql.execute("select 1");
    }

    /** A write that fails would shut H2 down, so none is begun that might. */
    @Override
    public void requireRoom(long bytes) {
        long free = folder.toFile().getUsableSpace();
        if (free < bytes) {
            throw new DiskFullException(
                    "The disk of " + folder + " has " + (free >> 20) + " MiB free, and needs " + (bytes >> 20) + ".");
        }
    }

    @Override
    public void beginSnapshot(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute("set lazy_query_execution true");
        }
        connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
        connection.setAutoCommit(false);
    }
}
