package org.pathmark.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CsvTest {
    @Test
    void textThatASpreadsheetWouldRunStaysText() {
        assertThat(Csv.of(Stream.of(
                        List.of("=1+1", " @SUM(A1)", "a;=1+1", "Twö, Student", "0090001", "Jean-Luc", "92.5"))))
                .isEqualTo("'=1+1,' @SUM(A1),a;'=1+1,\"Twö, Student\",0090001,Jean-Luc,92.5\r\n");
    }
}
