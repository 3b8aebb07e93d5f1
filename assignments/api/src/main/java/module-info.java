import org.jspecify.annotations.NullMarked;

/** Everything that a student's code is compiled against. It needs the JDK alone. */
@NullMarked
module org.pathmark.api {
    requires static org.jspecify;

    exports org.pathmark.api;
    exports org.pathmark.maze;
    exports org.pathmark.puzzle;
    exports org.pathmark.roads;
}
