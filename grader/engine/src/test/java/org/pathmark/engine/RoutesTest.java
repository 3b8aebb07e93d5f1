package org.pathmark.engine;

class RoutesTest extends AssignmentContract {
    RoutesTest() {
        super("routes");
    }
}
