package org.pathmark.engine;

class UninformedSearchTest extends AssignmentContract {
    UninformedSearchTest() {
        super("uninformed-search");
    }
}
