package org.pathmark.web.mail;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.web.page.Form;

/** Which addresses are an account's own, as against what a roster says. */
public final class Addresses {
    private static final Pattern VALID =
            Pattern.compile("[\\w'+=&#$*/^~-]+(\\.[\\w'+=&#$*/^~-]+)*@[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)+");

    private Addresses() {}

    /** Tells whether text is one plain address, in ASCII. */
    public static boolean isValid(String text) {
        return VALID.matcher(text).matches();
    }

    /** Returns the address in a form, or refuses the request. */
    static String typed(Context context) {
        String address = new Form(context).text("address", "The address", Form.LINE);
        if (!isValid(address)) {
            throw new BadRequestResponse("Give one address, such as name@example.edu, without accents.");
        }
        return address;
    }

    /**
     * Returns the address that no instructor can change: the one that the holder has confirmed, or else the login. Whoever
     * made an account with a join code may have taken another's login, so there the login goes first.
     */
    public static Optional<String> own(AccountRecord account) {
        Optional<String> login = Optional.of(account.getLogin()).filter(Addresses::isValid);
        Optional<String> confirmed = Optional.ofNullable(account.getMailAddress());
        return account.getSelfMade() ? login.or(() -> confirmed) : confirmed.or(() -> login);
    }

    /** Returns where notices go. They hold no secret, so a roster's address will do. */
    static Optional<String> forNotices(AccountRecord account, String listed) {
        return Stream.concat(Stream.ofNullable(account.getMailAddress()), Stream.of(listed, account.getLogin()))
                .filter(Addresses::isValid)
                .findFirst();
    }

    /** Returns a form that is the same for addresses which usually share a mailbox. */
    static String mailbox(String address) {
        return address.toLowerCase(Locale.ROOT).replaceFirst("\\+[^@]*@", "@");
    }
}
