package org.pathmark.db;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** A database, migrated to the current schema. */
public final class Database implements AutoCloseable {
    /** What any write leaves free on the disk. */
    private static final long RESERVE_BYTES = 64 << 20;

    static {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
    }

    private final Engine engine;
    private final HikariDataSource pool;
    private final DSLContext sql;
    private final Clock clock;

    private Database(Engine engine, HikariDataSource pool, Clock clock) {
        this.engine = engine;
        this.pool = pool;
        this.clock = clock;
        sql = DSL.using(pool, engine.dialect());
    }

    /** Opens a database, making or migrating it if need be. */
    public static Database open(Engine engine, Clock clock) throws IOException {
        HikariDataSource pool = engine.connect();
        try {
            Database database = new Database(engine, pool, clock);
            new Schema(engine, pool).migrate();
            engine.sync(database.sql);
            return database;
        } catch (IOException | RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    /** Returns the time, as finely as it is stored. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MICROS);
    }

    public Engine engine() {
        return engine;
    }

    /** Returns a context for queries that only read. */
    public DSLContext reads() {
        return sql;
    }

    /** Runs a transaction, and returns once it is on disk. */
    public <T> T write(Function<DSLContext, T> transaction) {
        engine.requireRoom(RESERVE_BYTES);
        return sql.connectionResult(connection -> {
            DSLContext own = DSL.using(connection, engine.dialect());
            T result = own.transactionResult(configuration -> transaction.apply(configuration.dsl()));
            engine.sync(own);
            return result;
        });
    }

    /** Refuses a new file well before other writes, so that the work that is in can still be graded and read. */
    public void requireRoomFor(long fileBytes) {
        engine.requireRoom(4 * RESERVE_BYTES + 2 * fileBytes);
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

    /** Writes a backup while everything else goes on. */
    public void backUp(OutputStream out) throws IOException {
        new Backup(engine, pool).write(out);
    }

    /** Returns a context for a write that a crash may undo. It reaches the disk with the next {@link #write}. */
    DSLContext unsynced() {
        engine.requireRoom(RESERVE_BYTES);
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
