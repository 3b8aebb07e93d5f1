package org.pathmark.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @Test
    void aBoardReadsBackAsItPrints() {
        Board board = Board.of(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 0, 1);
        assertThat(board)
                .hasToString("15 14 13 12 / 11 10 9 8 / 7 6 5 4 / 3 2 0 1")
                .isEqualTo(Board.parse(board.toString()));
        assertThat(board.tile(1, 2)).isEqualTo(9);
        assertThat(List.of(board.rowOf(9), board.columnOf(9))).containsExactly(1, 2);
    }

    @Test
    void aCellOffTheBoardIsRefusedEvenIfItWouldWrapOntoTheNextRow() {
        assertThatThrownBy(() -> Board.parse("1 2 / 3 0").tile(0, 2))
                .hasMessage("row 0, column 2 is off a board of size 2");
    }

    @ParameterizedTest
    @CsvSource({
        "1 2 0, 3 tiles",
        "1 1 2 0, tile 1 stands twice",
        "1 2 4 0, tile 4 is not between",
        "1 2 3 y, is not a tile"
    })
    void aBadBoardNamesItsFault(String text, String fault) {
        assertThatThrownBy(() -> Board.parse(text)).hasMessageContaining(fault);
    }
}
