package org.pathmark.web.lti;

import static java.util.Objects.requireNonNullElse;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.oauth2.sdk.ClientCredentialsGrant;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.PrivateKeyJWT;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.http.HTTPResponse;
import com.nimbusds.oauth2.sdk.token.AccessToken;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pathmark.db.generated.tables.records.PlatformRecord;
import org.pathmark.lms.ClassList;
import org.pathmark.report.Words;
import org.pathmark.web.page.Form;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** Calls an LMS's roster and grade services, with access tokens that it grants on our signature. */
public final class Services {
    static final String SCORES = "https://purl.imsglobal.org/spec/lti-ags/scope/score";
    private static final String MEMBERS = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
    private static final Pattern NEXT_PAGE = Pattern.compile("<([^>]+)>[^,]*;\\s*rel=\"?next\\b");
    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSSxxx", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final int TIMEOUT_MILLIS = 15_000;
    private static final int MOST_PAGES = 2000;
    private static final ObjectMapper JSON = new ObjectMapper();

    private record CachedToken(AccessToken token, Instant renewal) {}

    private final Signer signer;
    private final Map<List<Object>, CachedToken> tokens = new ConcurrentHashMap<>();

    public Services(Signer signer) {
        this.signer = signer;
    }

    /** Returns the active members of a course, from all pages or not at all. */
    List<Member> members(Connection connection) throws IOException {
        List<Member> members = new ArrayList<>();
        URI first = URI.create(connection.link().getMembersUrl());
        URI page = first;
        for (int pages = 0; pages < MOST_PAGES && members.size() <= ClassList.MOST_PEOPLE; pages++) {
            HTTPRequest request = new HTTPRequest(HTTPRequest.Method.GET, page);
            request.setAccept("application/vnd.ims.lti-nrps.v2.membershipcontainer+json");
            HTTPResponse response = call(connection.platform(), MEMBERS, request);
            for (JsonNode member : listed(response)) {
                boolean active = !member.hasNonNull("status")
                        || member.get("status").asString("").equals("Active");
                if (active && LtiLaunch.isId(member.path("user_id"))) {
                    members.add(Member.of(
                            member.path("user_id").asString(""),
                            member,
                            member.path("lis_person_sourcedid"),
                            member.path("roles")));
                }
            }
            Matcher next = NEXT_PAGE.matcher(
                    String.join(",", requireNonNullElse(response.getHeaderValues("Link"), List.of())));
            if (!next.find()) {
                return members;
            }
            page = page.resolve(next.group(1));
            if (!page.resolve("/").equals(first.resolve("/"))) {
                throw new IOException("its next page is on another server, which is not given our token");
            }
        }
        throw new IOException("it lists more than the limit of " + Words.count(ClassList.MOST_PEOPLE, "member"));
    }

    /** Sets a score, or clears it. */
    void post(PlatformRecord platform, String columnUrl, String subject, LmsScore score, boolean newUpload)
            throws IOException {
        ObjectNode body = JSON.createObjectNode()
                .put("userId", subject)
                .put("timestamp", TIMESTAMP.format(Instant.now()))
                .put("activityProgress", score.points() == null ? "Initialized" : "Completed")
                .put(
                        "gradingProgress",
                        score.points() == null ? "NotReady" : score.awaitsMarks() ? "PendingManual" : "FullyGraded");
        if (score.points() != null) {
            body.put("scoreGiven", score.points()).put("scoreMaximum", score.outOf());
        }
        // Without these two, Canvas takes each score for an attempt made just now, and so after the deadline for a late
        // one.
        body.putObject("https://canvas.instructure.com/lti/submission").put("new_submission", newUpload);
        if (score.submittedAt() != null) {
            body.putObject("submission").put("submittedAt", TIMESTAMP.format(score.submittedAt()));
        }
        if (!score.comment().isEmpty()) {
            body.put("comment", score.comment());
        }
        // The column's address may have a query, as Moodle's do.
        HTTPRequest request =
                new HTTPRequest(HTTPRequest.Method.POST, URI.create(columnUrl.replaceFirst("/?(?=\\?|$)", "/scores")));
        request.setHeader("Content-Type", "application/vnd.ims.lis.v1.score+json");
        request.setBody(body.toString());
        call(platform, SCORES, request);
    }

    private HTTPResponse call(PlatformRecord platform, String scope, HTTPRequest request) throws IOException {
        List<Object> purpose = List.of(platform.intoList(), scope);
        CachedToken cached = tokens.get(purpose);
        if (cached == null || cached.renewal().isBefore(Instant.now())) {
            cached = ask(platform, scope);
            tokens.put(purpose, cached);
        }
        request.setAuthorization(cached.token().toAuthorizationHeader());
        HTTPResponse response = send(request);
        if (response.getStatusCode() == HTTPResponse.SC_UNAUTHORIZED) {
            tokens.remove(purpose);
        }
        return succeeded(response, "the LMS");
    }

    private CachedToken ask(PlatformRecord platform, String scope) throws IOException {
        try {
            PrivateKeyJWT assertion =
                    new PrivateKeyJWT(signer.sign(platform, platform.getTokenUrl(), new JWTClaimsSet.Builder()));
            HTTPResponse response = send(new TokenRequest(
                            URI.create(platform.getTokenUrl()),
                            assertion,
                            new ClientCredentialsGrant(),
                            new Scope(scope))
                    .toHTTPRequest());
            AccessToken token = TokenResponse.parse(succeeded(response, "the LMS's token service"))
                    .toSuccessResponse()
                    .getTokens()
                    .getAccessToken();
            return new CachedToken(token, Instant.now().plusSeconds(token.getLifetime() / 2));
        } catch (JOSEException | ParseException | GeneralException e) {
            throw new IOException("the LMS granted no token: " + e.getMessage(), e);
        }
    }

    private static JsonNode listed(HTTPResponse response) throws IOException {
        try {
            return JSON.readTree(requireNonNullElse(response.getBody(), ""))
                    .path("members")
                    .asArray();
        } catch (JacksonException e) {
            throw new IOException("its answer is not a list of members", e);
        }
    }

    private static HTTPResponse send(HTTPRequest request) throws IOException {
        request.setConnectTimeout(TIMEOUT_MILLIS);
        request.setReadTimeout(TIMEOUT_MILLIS);
        request.setFollowRedirects(false);
        try {
            return request.send();
        } catch (IOException e) {
            throw new IOException(request.getURI().getHost() + " did not answer (" + e.getMessage() + ")", e);
        }
    }

    private static HTTPResponse succeeded(HTTPResponse response, String who) throws IOException {
        if (!response.indicatesSuccess()) {
            throw new IOException((who + " answered " + response.getStatusCode() + " "
                            + Form.line(requireNonNullElse(response.getBody(), "")))
                    .strip());
        }
        return response;
    }
}
