package org.pathmark.web.mail;

import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.OUTBOX;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.AddressException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.angus.mail.smtp.SMTPAddressFailedException;
import org.jooq.Condition;
import org.jooq.Record2;
import org.jooq.impl.DSL;
import org.pathmark.db.Database;
import org.pathmark.db.Outbox;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.OutboxRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends what is due in the outbox. A crash between the mail server's answer and its record sends that one mail twice. */
public final class MailSender implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(MailSender.class);

    /** How long a notice waits for others to join it, or to be read. */
    private static final Duration GATHERING = Duration.ofMinutes(5);

    /** A run ends within about this time, so that the server can stop and a forgotten password can go first. */
    private static final Duration TURN = Duration.ofSeconds(10);

    private static final int MOST_IN_A_RUN = 200;

    private final Database database;
    private final Smtp smtp;

    public MailSender(Database database, Smtp smtp) {
        this.database = database;
        this.smtp = smtp;
    }

    @Override
    public synchronized void run() {
        queueNotices();
        List<OutboxRecord> due = database.reads()
                .selectFrom(OUTBOX)
                .where(Outbox.dueAt(database.now()))
                .orderBy(DSL.when(OUTBOX.COURSE_ID.isNull(), 0).otherwise(1), OUTBOX.DUE_AT, OUTBOX.ID)
                .limit(MOST_IN_A_RUN)
                .fetch();
        if (due.isEmpty()) {
            return;
        }
        Instant end = Instant.now().plus(TURN);
        try (Smtp.Connection connection = smtp.connection()) {
            for (OutboxRecord mail : due) {
                if (Instant.now().isAfter(end) || !connect(connection, mail)) {
                    break;
                }
                claim(mail).ifPresent(letter -> send(connection, mail, letter));
            }
        }
        write(Outbox::dropOld);
    }

    private void queueNotices() {
        List<Record2<Long, String>> readers = database.reads()
                .selectDistinct(NOTICE.ACCOUNT_ID, NOTICE.COURSE_ID)
                .from(NOTICE)
                .where(NOTICE.MAIL_ID.isNull(), NOTICE.MADE_AT.le(database.now().minus(GATHERING)))
                .limit(MOST_IN_A_RUN)
                .fetch();
        if (!readers.isEmpty()) {
            write(outbox -> {
                readers.forEach(reader -> outbox.addNotices(reader.value1(), reader.value2()));
                return readers;
            });
        }
    }

    /** If the mail server cannot be reached, puts off all that is due. */
    private boolean connect(Smtp.Connection connection, OutboxRecord next) {
        try {
            connection.open();
            return true;
        } catch (MessagingException e) {
            String reason = Smtp.reason(e);
            int waiting = write(outbox -> outbox.postpone(Outbox.dueAt(outbox.now()), next.getFailures(), reason));
            LOG.warn("Could not use the mail server {}. Mails put off: {}. {}", smtp, waiting, reason);
            return false;
        }
    }

    private Optional<Letter> claim(OutboxRecord mail) {
        return write(outbox -> {
            if (!outbox.claim(mail.getId())) {
                return Optional.empty();
            }
            Optional<Letter> letter = new Letters(outbox.sql(), outbox.now(), smtp.site()).write(mail);
            if (letter.isEmpty()) {
                outbox.drop(mail.getId());
            }
            return letter;
        });
    }

    private void send(Smtp.Connection connection, OutboxRecord mail, Letter letter) {
        try {
            connection.send(letter);
            write(outbox -> outbox.sent(mail.getId(), letter.address()));
        } catch (MessagingException e) {
            connection.close();
            String reason = Smtp.reason(e);
            Condition row = OUTBOX.ID.eq(mail.getId());
            LOG.warn("Could not send mail to {}: {}", letter.address(), reason);
            write(outbox -> {
                Optional.ofNullable(letter.secret()).ifPresent(new Tokens(outbox.sql())::spend);
                return isFinal(e) ? outbox.fail(row, reason) : outbox.postpone(row, mail.getFailures(), reason);
            });
        }
    }

    /** Only an address that is refused for good ends a mail at once. Any other fault may be the server's, and be mended. */
    private static boolean isFinal(MessagingException failure) {
        return failure instanceof AddressException
                || (failure.getNextException() instanceof SMTPAddressFailedException refused
                        && refused.getReturnCode() >= 500);
    }

    private <T> T write(Function<Outbox, T> change) {
        return database.write(sql -> change.apply(new Outbox(sql, database.now())));
    }
}
