package org.pathmark.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import org.jooq.DSLContext;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Memberships;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Pages;

/** The score table, as a page and as CSV. */
public record GradebookRoutes(Pages pages, Memberships memberships, Offerings offerings, DSLContext sql) {
    private static final String PATH = "/courses/{course}/gradebook";

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, context -> pages.render(context, "gradebook/table", read(context)), Access.SESSION);
        // Excel reads a CSV file as UTF-8 only if it starts with a byte-order mark. Programs are better off without.
        routes.get(PATH + ".csv", context -> csv(context, "\uFEFF"), Access.SESSION);
        routes.get("/api" + PATH + ".csv", context -> csv(context, ""), Access.API_TOKEN);
    }

    private void csv(Context context, String mark) throws IOException {
        Pages.download(
                context,
                "gradebook.csv",
                "text/csv; charset=utf-8",
                (mark + GradebookCsv.of(read(context))).getBytes(UTF_8));
    }

    private Gradebook read(Context context) {
        Membership member = memberships.require(context);
        return Gradebook.read(sql, member, offerings.of(member));
    }
}
