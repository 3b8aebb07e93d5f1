package org.pathmark.web;

import com.microsoft.playwright.Page;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** Files as students hand them in beside their code. */
final class WrittenReports {
    /** A PDF whose opening, link and field each run a script in a reader that allows it. Readers rebuild its index. */
    static final String SCRIPTED_PDF = """
            %PDF-1.7
            1 0 obj << /Type /Catalog /Pages 2 0 R /OpenAction 5 0 R /AcroForm << /Fields [6 0 R] >> >> endobj
            2 0 obj << /Type /Pages /Kids [3 0 R] /Count 1 >> endobj
            3 0 obj << /Type /Page /Parent 2 0 R /MediaBox [0 0 400 300] /Contents 4 0 R /Annots [6 0 R 7 0 R]
              /Resources << /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >> >> endobj
            4 0 obj << /Length 44 >> stream
            BT /F1 24 Tf 40 240 Td (An appendix) Tj ET
            endstream endobj
            5 0 obj << /S /JavaScript /JS (app.alert(1)) >> endobj
            6 0 obj << /Type /Annot /Subtype /Widget /FT /Tx /T (name) /Rect [40 150 300 180] /AA << /Fo 5 0 R >> >> endobj
            7 0 obj << /Type /Annot /Subtype /Link /Rect [0 0 400 300] /A << /S /URI /URI (javascript:alert(1)) >> >> endobj
            trailer << /Root 1 0 R >>
            %%EOF
            """;

    private WrittenReports() {}

    /** Has a blank page of Chromium print a report of three pages, with its fonts embedded. */
    static byte[] pdf(Page printer, String title) {
        String section = """
                <h2>Why the heuristic is consistent</h2>
                <p>A flip changes one pair of neighbours, so it closes at most one gap. Each flip costs 1, and so
                <i>h</i>(<i>n</i>) ≤ 1 + <i>h</i>(<i>n</i>′) for every successor. The sorted pile has no gap.</p>
                <table border=1 cellpadding=6><tr><th>Heuristic<th>Expansions<tr><td>None<td>719<tr><td>Gaps<td>23</table>
                <svg width=400 height=160><path d="M0 150L100 140L200 110L300 60L400 0" fill=none stroke=navy /></svg>
                """;
        printer.setContent("<body style='margin: 2cm'><h1>" + title + "</h1>" + section.repeat(7));
        return printer.pdf();
    }

    static byte[] png() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(320, 200, BufferedImage.TYPE_INT_RGB), "png", bytes);
        return bytes.toByteArray();
    }
}
