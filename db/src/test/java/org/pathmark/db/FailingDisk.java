package org.pathmark.db;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.util.concurrent.atomic.AtomicInteger;
import org.h2.store.fs.FileBase;
import org.h2.store.fs.FilePathWrapper;

/** Stands in for H2's file system, and stops writing in the middle of a chosen write, as a killed process does. */
public final class FailingDisk extends FilePathWrapper {
    private static final int PAGE = 4096;
    private static final AtomicInteger WRITES_LEFT = new AtomicInteger();
    private static volatile double landed;

    /** Lets so many writes through, then a share of the next, and then none. */
    static void failAfter(int writes, double share) {
        landed = share;
        WRITES_LEFT.set(writes);
    }

    static boolean hasFailed() {
        return WRITES_LEFT.get() < 0;
    }

    @Override
    public String getScheme() {
        return "retry";
    }

    @Override
    public FileChannel open(String mode) throws IOException {
        FileChannel file = getBase().open(mode);
        return new FileBase() {
            @Override
            public synchronized int write(ByteBuffer bytes, long position) throws IOException {
                int left = WRITES_LEFT.decrementAndGet();
                if (left >= 0) {
                    return file.write(bytes, position);
                } else if (left == -1) {
                    file.write(
                            bytes.slice(bytes.position(), (int) (bytes.remaining() * landed) / PAGE * PAGE), position);
                }
                throw new IOException("The process was killed.");
            }

            @Override
            public int write(ByteBuffer bytes) {
                throw new UnsupportedOperationException();
            }

            @Override
            public synchronized int read(ByteBuffer bytes, long position) throws IOException {
                return file.read(bytes, position);
            }

            @Override
            public int read(ByteBuffer bytes) throws IOException {
                return file.read(bytes);
            }

            @Override
            public long position() throws IOException {
                return file.position();
            }

            @Override
            public FileChannel position(long position) throws IOException {
                return file.position(position);
            }

            @Override
            public long size() throws IOException {
                return file.size();
            }

            @Override
            public FileChannel truncate(long size) throws IOException {
                return hasFailed() ? this : file.truncate(size);
            }

            @Override
            public FileLock tryLock(long position, long size, boolean shared) throws IOException {
                return file.tryLock(position, size, shared);
            }

            @Override
            protected void implCloseChannel() throws IOException {
                file.close();
            }
        };
    }
}
