package org.pathmark.web.mail;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.NOTICE;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.notice.Notice;
import org.pathmark.course.notice.NoticeLine;
import org.pathmark.db.Accounts;
import org.pathmark.db.Outbox;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.EnrollmentRecord;
import org.pathmark.db.generated.tables.records.OutboxRecord;
import org.pathmark.report.Words;
import org.pathmark.web.access.Links;

/** Writes a mail as it is sent, inside a transaction: it goes by how things are now, and its link is made only then. */
record Letters(DSLContext sql, Instant now, String site) {
    static final Duration ASKED_FOR = Duration.ofDays(1);

    /** Returns nothing if the mail is no longer wanted, or may no longer go to its address. */
    Optional<Letter> write(OutboxRecord mail) {
        AccountRecord account = sql.fetchSingle(ACCOUNT, ACCOUNT.ID.eq(mail.getAccountId()));
        return switch (Outbox.Kind.valueOf(mail.getKind())) {
            case NOTICES -> place(mail).flatMap(place -> notices(mail, account, place));
            case INVITATION -> place(mail).flatMap(place -> invitation(mail, account, place));
            case RESET -> reset(mail, account, Links.RESET, "Your instructor in " + title(mail) + " has");
            case FORGOTTEN -> reset(mail, account, ASKED_FOR, "Someone, probably you, has");
            case ADDRESS -> Optional.of(confirmation(mail, account));
        };
    }

    private Optional<EnrollmentRecord> place(OutboxRecord mail) {
        return sql.fetchOptional(
                ENROLLMENT,
                ENROLLMENT.COURSE_ID.eq(mail.getCourseId()),
                ENROLLMENT.ACCOUNT_ID.eq(mail.getAccountId()),
                ENROLLMENT.DROPPED.isFalse());
    }

    private String title(OutboxRecord mail) {
        return oneLine(sql.fetchSingle(COURSE, COURSE.ID.eq(mail.getCourseId())).getTitle());
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " ");
    }

    private Optional<Letter> notices(OutboxRecord mail, AccountRecord account, EnrollmentRecord place) {
        List<NoticeLine> lines = NoticeLine.ofEachPage(Notice.where(sql, now, NOTICE.MAIL_ID.eq(mail.getId())));
        if (lines.isEmpty() || !account.getNoticeMail()) {
            return Optional.empty();
        }
        String course = title(mail);
        String subject = course + ": " + oneLine(lines.getFirst().title()) + ", "
                + lines.getFirst().text() + (lines.size() > 1 ? ", and more" : "");
        String news = lines.stream()
                .map(line -> oneLine(line.title()) + ": " + line.text() + "\n" + site + line.path())
                .collect(joining("\n\n"));
        return Addresses.forNotices(account, place.getEmail())
                .map(address -> new Letter(address, subject, """
                New in %s:

                %s

                To stop mail like this, see %s/account
                """.formatted(course, news, site), null));
    }

    private Optional<Letter> invitation(OutboxRecord mail, AccountRecord account, EnrollmentRecord place) {
        boolean own = goesToOwnAddress(mail, account);
        if (!sql.fetchExists(
                        ACCOUNT,
                        ACCOUNT.ID.eq(account.getId()),
                        own ? Accounts.IN_USE.not() : LinkRecipients.takesRosterAddress(mail.getIssuerId()))
                || (!own && !place.getEmail().equals(mail.getAddress()))) {
            return Optional.empty();
        }
        String course = title(mail);
        String secret = link(Tokens.Kind.LINK, mail, own ? null : mail.getIssuerId(), Links.INVITATION);
        return Optional.of(new Letter(
                mail.getAddress(),
                course + ": your invitation to Pathmark",
                """
                %s uses Pathmark for its assignments. Your login is %s

                Choose your password here:
                %s

                %s
                """.formatted(course, account.getLogin(), site + Links.WELCOME + secret, terms(Links.INVITATION)),
                secret));
    }

    private Optional<Letter> reset(OutboxRecord mail, AccountRecord account, Duration lifetime, String whoHas) {
        if (!goesToOwnAddress(mail, account)) {
            return Optional.empty();
        }
        String secret = link(Tokens.Kind.LINK, mail, null, lifetime);
        return Optional.of(new Letter(
                mail.getAddress(),
                "Set your Pathmark password",
                """
                %s asked for a link that sets the password of %s
                %s

                %s
                Using it signs you out elsewhere, ends your API tokens, and disconnects
                any campus sign-in or LMS. If you leave it unused, nothing changes.
                """.formatted(whoHas, account.getLogin(), site + Links.WELCOME + secret, terms(lifetime)),
                secret));
    }

    private Letter confirmation(OutboxRecord mail, AccountRecord account) {
        String secret = link(Tokens.Kind.ADDRESS, mail, null, ASKED_FOR);
        return new Letter(
                mail.getAddress(),
                "Confirm your address for Pathmark",
                """
                To have Pathmark send the mail of %s to this address, open:
                %s

                %s
                If you did not ask for this, do nothing.
                """.formatted(account.getLogin(), site + OwnMailRoutes.CONFIRM + secret, terms(ASKED_FOR)),
                secret);
    }

    private static boolean goesToOwnAddress(OutboxRecord mail, AccountRecord account) {
        return Addresses.own(account).equals(Optional.of(mail.getAddress()));
    }

    private String link(Tokens.Kind kind, OutboxRecord mail, @Nullable Long issuer, Duration lifetime) {
        return new Links(sql, now).issueForMail(kind, mail.getAccountId(), issuer, mail.getAddress(), lifetime);
    }

    private static String terms(Duration lifetime) {
        return "The link works once, within " + Words.count(lifetime.toDays(), "day") + ". Keep it to yourself.";
    }
}
