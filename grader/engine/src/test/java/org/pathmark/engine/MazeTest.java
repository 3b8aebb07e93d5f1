package org.pathmark.engine;

class MazeTest extends AssignmentContract {
    MazeTest() {
        super("maze");
    }
}
