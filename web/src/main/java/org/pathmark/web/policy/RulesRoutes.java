package org.pathmark.web.policy;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Comparators;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pathmark.db.Database;
import org.pathmark.db.Policies;
import org.pathmark.db.Rules;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Membership;
import org.pathmark.web.access.Site;
import org.pathmark.web.grade.Deadline;
import org.pathmark.web.grade.Seal;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Show;

/** An assignment's times and limits, and the release of its hidden cases. */
public record RulesRoutes(Pages pages, Database database, Offerings offerings) {
    private static final String PATH = Offering.ROUTE + "/rules";
    static final int MOST_ATTEMPTS = 10_000;

    /** The form. {@code last} is the deadline of whoever has the longest. */
    public record View(Membership member, Offering offering, boolean sealed, Deadline last) {}

    public void addTo(RoutesConfig routes) {
        routes.get(PATH, this::show, Access.STAFF);
        for (String root : Site.PAGE_AND_API) {
            routes.post(root + PATH, this::setRules, Access.INSTRUCTOR);
            routes.post(
                    root + Offering.ROUTE + "/hidden",
                    context ->
                            change(context, policies -> policies.releaseHidden(new Form(context).isTicked("release"))),
                    Access.STAFF);
        }
    }

    private void show(Context context) {
        Membership member = Membership.of(context);
        Offering offering = offerings.require(context);
        Seal seal = new Seal(database.reads(), member, database.now());
        pages.render(
                context,
                "policy/rules",
                offering.title() + ": rules",
                new View(member, offering, seal.covers(offering), seal.last(offering)));
    }

    private void setRules(Context context) {
        Membership member = Membership.of(context);
        Offering offering = offerings.require(context);
        Form form = Form.over(context, fields(member, offering.rules()));
        ZoneId zone = member.zone();
        Rules rules = new Rules(
                form.time("release", "The release time", zone),
                form.time("due", "The due time", zone),
                form.time("close", "The closing time", zone),
                requireNonNullElse(form.number("penalty", "The penalty", 0, 100), 0.0),
                form.whole("lateDays", "The number of late days", 0, 365),
                form.whole("attempts", "The number of attempts", 1, MOST_ATTEMPTS),
                form.whole("attemptsPerDay", "The number of attempts a day", 1, MOST_ATTEMPTS),
                form.choice("counting", "What counts", Rules.Counting.class));
        if (!Comparators.isInOrder(
                Stream.of(rules.release(), rules.due(), rules.close())
                        .filter(Objects::nonNull)
                        .toList(),
                Comparator.naturalOrder())) {
            throw new BadRequestResponse("The release, due and closing times must come in that order.");
        }
        Offering then = new Offering(
                offering.course(),
                offering.id(),
                offering.title(),
                rules,
                offering.hiddenReleased(),
                offering.editions());
        Seal seal = new Seal(database.reads(), member, database.now());
        if (offering.hasHiddenPoints() && seal.covers(offering) && !seal.covers(then) && !form.isTicked("reveal")) {
            throw new ConflictResponse(
                    "These times are past, so students would see the hidden cases at once. Nothing was saved. Check the dates, or "
                            + (Site.isApi(context) ? "send reveal=true." : "tick the box that allows it."));
        }
        change(context, policies -> policies.setRules(rules));
    }

    private static Map<String, String> fields(Membership member, Rules rules) {
        return Map.of(
                "release",
                member.field(rules.release()),
                "due",
                member.field(rules.due()),
                "close",
                member.field(rules.close()),
                "penalty",
                Show.points(rules.penaltyPercent()),
                "lateDays",
                Show.points(rules.mostLateDays()),
                "attempts",
                Show.points(rules.attempts()),
                "attemptsPerDay",
                Show.points(rules.attemptsPerDay()),
                "counting",
                rules.counting().name());
    }

    private void change(Context context, Consumer<Policies> change) {
        Offering offering = offerings.require(context);
        Membership.of(context).edit(database, edit -> change.accept(new Policies(edit, offering.id())));
        Pages.go(context, offering.path() + "/rules", "Saved. Grades follow the new rules.");
    }
}
