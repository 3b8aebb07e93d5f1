package org.pathmark.web.signon;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import java.net.MalformedURLException;
import java.net.URI;

/** How an ID token is checked, whether a campus or an LMS has signed it. */
public final class IdTokens {
    private static final int TIMEOUT_MILLIS = 10_000;
    private static final int MOST_KEY_BYTES = 1 << 20;

    private IdTokens() {}

    /** Returns a validator, which fetches the issuer's keys and keeps them for a while. */
    public static IDTokenValidator validator(String issuer, String client, URI keys) throws MalformedURLException {
        return new IDTokenValidator(
                new Issuer(issuer),
                new ClientID(client),
                JWSAlgorithm.RS256,
                keys.toURL(),
                new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MOST_KEY_BYTES));
    }
}
