package org.pathmark.web.course;

import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Safelist;
import org.pathmark.catalog.Published;
import org.pathmark.publishing.Images;

/** Turns a handout into HTML that is safe to put in a page. */
final class Markdown {
    private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());
    private static final Parser PARSER = Parser.builder().extensions(EXTENSIONS).build();
    private static final HtmlRenderer RENDERER =
            HtmlRenderer.builder().extensions(EXTENSIONS).build();
    private static final Safelist ALLOWED = Safelist.relaxed()
            .addAttributes("th", "align")
            .addAttributes("td", "align")
            .removeProtocols("img", "src", "http", "https")
            .addProtocols("img", "src", "data");

    private Markdown() {}

    static String toHtml(Published assignment) {
        Document page = Jsoup.parseBodyFragment(RENDERER.render(PARSER.parse(assignment.handout())));
        page.select("img")
                .forEach(image -> image.attr(
                        "src",
                        Images.find(assignment.coursework(), image.attr("src"))
                                .map(Images::dataAddress)
                                .orElse("")));
        return Jsoup.clean(page.body().html(), ALLOWED);
    }
}
