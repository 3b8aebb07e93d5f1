package org.pathmark.web.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IllustratorTest {
    @Test
    void shapesAreKeptAndAllElseIsDropped() {
        assertThat(
                        Illustrator.clean(
                                "<rect x='1' width='2' fill='#f00' onclick='go()' style='x' class='y'/><text fill='url(//example.org/x)'>a &lt; b</text>"))
                .matches("<rect x=\"1\" width=\"2\" fill=\"#f00\"( /|></rect)><text>a &lt; b</text>");
        assertThat(
                        Illustrator.clean(
                                "<g/></svg><script>go()</script><a href='x'><circle r='1'/></a><foreignObject><img src=x></foreignObject><style>*{}</style><use href='#x'/>"))
                .doesNotContain("script", "href", "img", "style", "use", "svg", "foreign");
        assertThat(Illustrator.clean("no shapes")).isEmpty();
    }
}
