package org.pathmark.engine;

class DesignTest extends AssignmentContract {
    DesignTest() {
        super("design");
    }
}
