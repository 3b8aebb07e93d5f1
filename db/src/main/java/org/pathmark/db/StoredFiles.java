package org.pathmark.db;

import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.CONTENT_PART;

import com.google.common.base.Optional;
import com.google.common.collect.Iterators;
import com.google.common.hash.Hashing;
import com.google.common.io.ByteSource;
import com.google.common.io.ByteStreams;
import com.google.common.math.IntMath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jooq.DSLContext;

/** Stores files by their hash, and reads them, a part at a time. */
public final class StoredFiles {
    private static final int PART_BYTES = 128 << 10;

    /** H2 keeps all that is written in memory until it is synced, and other writers wait for each transaction. */
    private static final int PARTS_IN_A_TRANSACTION = 16;

    private StoredFiles() {}

    static String hash(ByteSource content) {
        try {
            return content.hash(Hashing.sha256()).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int size(ByteSource content) {
        try {
            return Math.toIntExact(content.size());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean isLarge(long bytes) {
        return bytes > PART_BYTES;
    }

    /** Stores a file outside any transaction, and returns its hash. */
    static String store(Database database, ByteSource content) {
        String hash = hash(content);
        store(database, hash, content);
        return hash;
    }

    /** A file is marked as whole only when all of its earlier parts are on disk. */
    static void store(Database database, String hash, ByteSource content) {
        database.requireRoomFor(size(content));
        store(database.reads(), hash, content, database::write);
    }

    /** Stores a small file within a transaction. */
    static void store(DSLContext sql, String hash, ByteSource content) {
        store(sql, hash, content, step -> step.apply(sql));
    }

    /** Another sender of the same bytes may have stored some parts, or an earlier try may have. */
    private static void store(
            DSLContext reads, String hash, ByteSource content, Predicate<Function<DSLContext, Boolean>> transaction) {
        int size = size(content);
        try (InputStream in = content.openStream()) {
            boolean whole = reads.fetchExists(CONTENT, CONTENT.HASH.eq(hash));
            for (int number = 0; !whole; number += PARTS_IN_A_TRANSACTION) {
                int first = number;
                whole = transaction.test(sql -> storeParts(sql, hash, in, first, size));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stores the next parts, and tells whether the file is now whole. */
    private static boolean storeParts(DSLContext sql, String hash, InputStream in, int first, int size) {
        int parts = parts(size);
        for (int number = first; number < Math.min(parts, first + PARTS_IN_A_TRANSACTION); number++) {
            byte[] part = new byte[Math.min(PART_BYTES, size - number * PART_BYTES)];
            try {
                ByteStreams.readFully(in, part);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            // jOOQ would write a MERGE for H2, with a type that its PostgreSQL mode refuses.
            sql.execute(
                    "insert into {0} values ({1}, {2}, {3}) on conflict do nothing", CONTENT_PART, hash, number, part);
        }
        boolean whole = first + PARTS_IN_A_TRANSACTION >= parts;
        if (whole) {
            sql.insertInto(CONTENT).values(hash, size).onConflictDoNothing().execute();
        }
        return whole;
    }

    private static int parts(int size) {
        return IntMath.divide(size, PART_BYTES, RoundingMode.CEILING);
    }

    /** Returns a stored file, whose streams hold one part in memory, and no connection between parts. */
    public static ByteSource source(DSLContext sql, String hash) {
        int size = sql.fetchSingle(CONTENT, CONTENT.HASH.eq(hash)).getSize();
        return new ByteSource() {
            @Override
            public InputStream openStream() {
                return new SequenceInputStream(Iterators.asEnumeration(Iterators.transform(
                        IntStream.range(0, parts(size)).iterator(),
                        number -> new ByteArrayInputStream(sql.fetchSingle(
                                        CONTENT_PART, CONTENT_PART.HASH.eq(hash), CONTENT_PART.NUMBER.eq(number))
                                .getBytes()))));
            }

            @Override
            public Optional<Long> sizeIfKnown() {
                return Optional.of((long) size);
            }
        };
    }

    public static byte[] read(DSLContext sql, String hash) {
        try {
            return source(sql, hash).read();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
