package org.pathmark.engine;

class FifteenPuzzleTest extends AssignmentContract {
    FifteenPuzzleTest() {
        super("fifteen-puzzle");
    }
}
