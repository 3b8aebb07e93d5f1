package org.pathmark.db;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Map;
import javax.sql.DataSource;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Connects to one H2 file in such a way that a crash loses nothing that was synced.
 *
 * <p>H2 saves its tables one after the other, so a save that runs beside a writer may hold half of a transaction. Its
 * own saving thread is therefore off, and {@link H2Engine} saves and writes through a single connection.
 */
final class H2File implements DataSource {
    private static final Logger LOG = LoggerFactory.getLogger(H2File.class);

    /** "retry:" keeps the file whole if a thread is interrupted while it runs SQL. */
    private static final String SCHEME = "retry:";

    /** H2's cache of results can keep an old answer after another connection has committed, so it is off. */
    private static final String SETTINGS =
            ";MODE=PostgreSQL;DATABASE_TO_LOWER=TRUE;DB_CLOSE_ON_EXIT=FALSE;LOCK_TIMEOUT=30000;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=64;WRITE_DELAY=0;OPTIMIZE_REUSE_RESULTS=0";

    /** The delay that starts no saving thread, and does not save at each commit either. */
    private static final int ONLY_WHEN_ASKED = -1;

    private final Path name;
    private @Nullable MVStore store;

    /** A pool that closes waits this long for a connection that is being opened. */
    private volatile int loginTimeout;

    H2File(Path folder) {
        name = folder.toAbsolutePath().resolve("pathmark");
    }

    Path path() {
        return Path.of(name + ".mv.db");
    }

    static MVStore storeOf(Connection connection) throws SQLException {
        SessionLocal session =
                (SessionLocal) connection.unwrap(JdbcConnection.class).getSession();
        return session.getDatabase().getStore().getMvStore();
    }

    @Override
    public synchronized Connection getConnection() throws SQLException {
        if ((store == null || store.isClosed()) && Files.exists(path())) {
            recover();
        }
        Connection connection = DriverManager.getConnection("jdbc:h2:" + SCHEME + name + SETTINGS);
        store = storeOf(connection);
        store.setAutoCommitDelay(ONLY_WHEN_ASKED);
        return connection;
    }

    /**
     * Points a file that was not closed at its newest save. H2 follows hints from the header, and if the crash came
     * while one of them was being overwritten, it silently opens an older state. In recovery mode it searches the file.
     */
    private void recover() throws SQLException {
        try {
            if (!opensAtItsLastSave()) {
                LOG.info("The database was not closed. Finding its last save.");
                try (MVStore found = builder().recoveryMode().open()) {
                    // A save drops the records of dead chunks, which the crash may have left half overwritten.
                    found.setRetentionTime(0);
                    found.setVersionsToKeep(0);
                    found.setStoreVersion(found.getStoreVersion());
                    found.commit();
                }
                if (!opensAtItsLastSave()) {
                    throw new SQLException("H2 would open an older state than its last. Restore a backup.");
                }
            }
        } catch (MVStoreException e) {
            if (e.getErrorCode() != DataUtils.ERROR_FILE_LOCKED) {
                throw new SQLException(e.getMessage(), e);
            }
        }
    }

    private boolean opensAtItsLastSave() {
        try (MVStore probe = builder().readOnly().open()) {
            Map<String, Object> header = probe.getStoreHeader();
            return header.containsKey("clean")
                    && probe.getCurrentVersion() == DataUtils.readHexLong(header, "version", 0);
        }
    }

    private MVStore.Builder builder() {
        return new MVStore.Builder().fileName(SCHEME + path()).autoCommitDisabled();
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public @Nullable PrintWriter getLogWriter() {
        return null;
    }

    @Override
    public void setLogWriter(PrintWriter out) {}

    @Override
    public int getLoginTimeout() {
        return loginTimeout;
    }

    @Override
    public void setLoginTimeout(int seconds) {
        loginTimeout = seconds;
    }

    @Override
    public java.util.logging.Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }

    @Override
    public <T> T unwrap(Class<T> type) {
        return type.cast(this);
    }

    @Override
    public boolean isWrapperFor(Class<?> type) {
        return type.isInstance(this);
    }
}
