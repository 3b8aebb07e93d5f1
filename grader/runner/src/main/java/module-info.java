import org.jspecify.annotations.NullMarked;

/** Runs beside a submission. It exports and opens nothing, which keeps its state and its channel out of reach. */
@NullMarked
module org.pathmark.runner {
    requires static org.jspecify;
    requires org.pathmark.api;
    // Resolved on the students' behalf: java.awt.Point and loggers turn up in right solutions.
    requires java.desktop;
    requires java.logging;
}
