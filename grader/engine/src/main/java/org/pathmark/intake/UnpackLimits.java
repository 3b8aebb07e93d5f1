package org.pathmark.intake;

import java.util.concurrent.locks.ReentrantLock;
import org.pathmark.report.Words;

/** Counts what one upload unpacks to, and rejects it as soon as it is past a limit. */
final class UnpackLimits implements AutoCloseable {
    static final int MOST_FILES = 50_000;
    static final int MOST_BYTES = 100 << 20;

    /** A jar in a zip in a zip is 3. */
    static final int DEEPEST_NESTING = 4;

    /** Ignored files are never unpacked, but an archive's list of entries is held whole. */
    static final int MOST_LISTED = 150_000;

    static final String WHAT_TO_DROP = " Leave out data files, videos and large libraries.";

    private static final int LONGEST_PATH = 1000;

    /** Bounds the time that goes on inner archives' own bytes, and on files of those that prove to be damaged. */
    private static final long MOST_WORK_BYTES = 3L * MOST_BYTES;

    static final int LONG_LISTING = 5_000;

    /** A listed entry takes most of a kilobyte whatever is read, so uploads with long lists take turns. */
    private static final ReentrantLock LONG_LISTINGS = new ReentrantLock(true);

    record Used(int files, long bytes) {}

    private int files;
    private long bytes;
    private long work;
    private long listed;
    private boolean hasTurn;

    void addFile(String path) throws Rejection {
        if (path.length() > LONGEST_PATH) {
            throw new Rejection("A file's path is over the limit of " + Words.count(LONGEST_PATH, "character")
                    + ". Use fewer folders.");
        } else if (++files > MOST_FILES) {
            throw new Rejection("The upload has more than the limit of " + Words.count(MOST_FILES, "file")
                    + ". Send your sources or your jar alone.");
        }
    }

    void addBytes(long size) throws Rejection {
        require(size <= MOST_BYTES - bytes && size <= MOST_WORK_BYTES - work);
        bytes += size;
        work += size;
    }

    void addArchive(long size) throws Rejection {
        require(size <= MOST_BYTES && size <= MOST_WORK_BYTES - work);
        work += size;
    }

    private static void require(boolean fits) throws Rejection {
        if (!fits) {
            throw new Rejection(
                    "The upload unpacks to more than the limit of " + (MOST_BYTES >> 20) + " MiB." + WHAT_TO_DROP);
        }
    }

    void addListing(long records, int depth) throws Rejection {
        listed += records;
        if (depth > DEEPEST_NESTING) {
            throw new Rejection(
                    "Archives are nested more than " + DEEPEST_NESTING + " deep. Send the innermost one alone.");
        } else if (listed > MOST_LISTED) {
            throw new Rejection("The upload lists more than " + Words.count(MOST_LISTED, "file")
                    + " and folders, which is too many to look through. Send your sources or your jar alone.");
        } else if (listed > LONG_LISTING && !hasTurn) {
            LONG_LISTINGS.lock();
            hasTurn = true;
        }
    }

    Used used() {
        return new Used(files, bytes);
    }

    /** Stops counting the files that were added since, because they are left out. */
    void goBackTo(Used used) {
        files = used.files();
        bytes = used.bytes();
    }

    @Override
    public void close() {
        if (hasTurn) {
            LONG_LISTINGS.unlock();
        }
    }
}
