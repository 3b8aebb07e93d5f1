package org.pathmark.engine;

import org.junit.jupiter.api.Tag;

@Tag("drill")
class FifteenPuzzleTest extends AssignmentContract {
    FifteenPuzzleTest() {
        super("fifteen-puzzle");
    }
}
