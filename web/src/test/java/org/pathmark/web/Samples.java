package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.pathmark.catalog.Catalog;
import org.pathmark.intake.Upload;
import org.pathmark.sandbox.Jars;

/** The sample solutions of informed-search, as uploads. */
final class Samples {
    private Samples() {}

    static Upload.InMemory jar(String name) throws IOException {
        return Catalog.read(Jars.installed().builtin())
                .find("informed-search")
                .orElseThrow()
                .sample(name)
                .jar();
    }

    static Upload.InMemory text(String name, String content) {
        return new Upload.InMemory(name, content.getBytes(UTF_8));
    }
}
