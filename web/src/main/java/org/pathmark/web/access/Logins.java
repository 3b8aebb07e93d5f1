package org.pathmark.web.access;

import io.javalin.http.BadRequestResponse;
import java.util.regex.Pattern;
import org.pathmark.lms.Identity;

/** What may be a login. */
public final class Logins {
    private static final Pattern VALID = Pattern.compile("[^\\s\\p{Z}\\p{C},;]{1,200}");

    private Logins() {}

    public static boolean isValid(String login) {
        return VALID.matcher(login).matches();
    }

    /** Returns a typed login in its stored form, or refuses the request. */
    public static String require(String typed) {
        String login = Identity.normalLogin(typed);
        if (!isValid(login)) {
            throw new BadRequestResponse("A login has up to 200 characters, and no space, comma or semicolon.");
        }
        return login;
    }
}
