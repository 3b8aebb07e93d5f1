package org.pathmark.engine;

class LocalSearchTest extends AssignmentContract {
    LocalSearchTest() {
        super("local-search");
    }
}
