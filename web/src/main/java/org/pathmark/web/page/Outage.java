package org.pathmark.web.page;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Optional;
import org.pathmark.db.DiskFullException;

/** Recognises the faults that are the machine's, and that a user can do something about by waiting. */
final class Outage {
    private Outage() {}

    static Optional<HttpResponseException> of(Throwable fault) {
        for (Throwable cause : Throwables.getCausalChain(fault)) {
            String state = cause instanceof SQLException failure ? requireNonNullElse(failure.getSQLState(), "") : "";
            if (cause instanceof DiskFullException
                    || state.equals("53100")
                    || String.valueOf(cause.getMessage()).contains("No space left on device")) {
                return Optional.of(
                        new HttpResponseException(
                                HttpStatus.INSUFFICIENT_STORAGE.getCode(),
                                "The server's disk is full, so this was not saved. Nothing earlier is lost. Tell the course's staff, and keep your file."));
            } else if (cause instanceof SQLTransientConnectionException
                    || state.startsWith("08")
                    || state.startsWith("57P")) {
                return Optional.of(new HttpResponseException(
                        HttpStatus.SERVICE_UNAVAILABLE.getCode(),
                        "The database is not answering, so this may not have been saved. Try again in a moment."));
            }
        }
        return Optional.empty();
    }
}
