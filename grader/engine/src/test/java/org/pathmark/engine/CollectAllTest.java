package org.pathmark.engine;

class CollectAllTest extends AssignmentContract {
    CollectAllTest() {
        super("collect-all");
    }
}
