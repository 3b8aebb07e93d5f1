package org.pathmark.web.access;

import com.google.common.base.CharMatcher;
import com.google.common.net.InetAddresses;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/**
 * How the server is reached from outside, which may be through a proxy.
 *
 * @param url with no slash at its end. Without one, each request says
 */
public record Site(@Nullable String url) {
    public String address(Context context) {
        return url != null ? url : (isSecure(context) ? "https://" : "http://") + context.host();
    }

    /** A client that forges the header only makes its own cookie stricter. */
    boolean isSecure(Context context) {
        return (url != null && url.startsWith("https:"))
                || "https".equalsIgnoreCase(context.header("X-Forwarded-Proto"));
    }

    /** Returns the caller's network address. Only a proxy on this machine is believed about it. */
    static String caller(Context context) {
        String forwarded = context.header("X-Forwarded-For");
        String peer = CharMatcher.anyOf("[]").trimFrom(context.req().getRemoteAddr());
        return forwarded != null
                        && InetAddresses.isInetAddress(peer)
                        && InetAddresses.forString(peer).isLoopbackAddress()
                ? forwarded.substring(forwarded.lastIndexOf(',') + 1).strip()
                : peer;
    }

    public static boolean isApi(Context context) {
        return context.path().startsWith("/api/");
    }
}
