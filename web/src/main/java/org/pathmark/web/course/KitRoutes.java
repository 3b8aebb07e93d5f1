package org.pathmark.web.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.util.stream.Stream;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Published;
import org.pathmark.catalog.Starter;
import org.pathmark.export.Kit;
import org.pathmark.submit.Submit;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Site;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;
import org.pathmark.wire.Entry;

/** What a student starts from: the kit, or just the starter class and the API's jar. */
public final class KitRoutes {
    private static final long MOST_CACHED_BYTES = 64 << 20;

    @FunctionalInterface
    private interface Download {
        byte[] of(Published assignment, String address) throws IOException;
    }

    private record Wanted(Offering offering, String name, String address) {}

    private final Site site;

    private final Offerings offerings;

    /** A kit takes a second to pack, and a whole class asks for it within minutes. */
    private final Cache<Wanted, byte[]> made = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(MOST_CACHED_BYTES)
            .<Wanted, byte[]>weigher((wanted, bytes) -> bytes.length)
            .build();

    public KitRoutes(Site site, Offerings offerings) {
        this.site = site;
        this.offerings = offerings;
    }

    public void addTo(RoutesConfig routes) {
        add(
                routes,
                Starter.FILE,
                "text/plain; charset=utf-8",
                (published, address) -> Starter.of(published).getBytes(UTF_8));
        add(
                routes,
                "pathmark-api.jar",
                "application/java-archive",
                (published, address) ->
                        Bundle.of(Kit.api(published.coursework())).zip());
        add(
                routes,
                "kit.zip",
                "application/zip",
                (published, address) -> Bundle.of(Kit.of(published)
                                .with(Stream.of(Bundle.file(Submit.ADDRESS_FILE, address + "\n")))
                                .entries()
                                .map(file ->
                                        new Entry(published.coursework().id() + "/" + file.path(), file.content())))
                        .zip());
    }

    private void add(RoutesConfig routes, String name, String type, Download download) {
        routes.get(
                Offering.ROUTE + "/" + name,
                context -> {
                    Offering offering = offerings.require(context);
                    String address = site.address(context) + offering.path();
                    Pages.download(
                            context,
                            name,
                            type,
                            made.get(
                                    new Wanted(offering, name, address),
                                    () -> download.of(offerings.published(offering), address)));
                },
                Access.MEMBER);
    }
}
