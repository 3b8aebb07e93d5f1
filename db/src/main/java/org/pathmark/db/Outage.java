package org.pathmark.db;

import com.google.common.base.Throwables;
import java.sql.SQLException;
import java.sql.SQLNonTransientConnectionException;
import java.sql.SQLTransientException;
import java.util.List;
import java.util.Optional;

/** A fault of the machine, which will pass, and which is not the doing of whatever met it. */
public enum Outage {
    DISK_FULL,
    DATABASE_AWAY;

    public static Optional<Outage> behind(Throwable fault) {
        List<Throwable> causes = Throwables.getCausalChain(fault);
        if (causes.stream()
                .anyMatch(cause -> cause instanceof DiskFullException
                        || hasState(cause, "53100")
                        || String.valueOf(cause.getMessage()).contains("No space left on device"))) {
            return Optional.of(DISK_FULL);
        }
        return causes.stream()
                .filter(cause -> cause instanceof SQLTransientException
                        || cause instanceof SQLNonTransientConnectionException
                        || hasState(cause, "08...|57P..|25P03"))
                .findFirst()
                .map(cause -> DATABASE_AWAY);
    }

    private static boolean hasState(Throwable cause, String pattern) {
        return cause instanceof SQLException failure
                && String.valueOf(failure.getSQLState()).matches(pattern);
    }
}
