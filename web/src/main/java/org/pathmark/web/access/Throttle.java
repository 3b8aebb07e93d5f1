package org.pathmark.web.access;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Slows the guessing of passwords. It counts failures for one login from one address, and, more loosely, for one login
 * from anywhere. It never counts those of an address alone, which a whole class may share.
 */
final class Throttle implements TimeMeter {
    private static final int FROM_ONE_ADDRESS = 10;
    private static final int FROM_ANYWHERE = 100;
    private static final int LINKS_FOR_ONE_LOGIN = 5;
    private static final int LINKS_FROM_ONE_ADDRESS = 200;
    private static final Duration RECOVERY = Duration.ofMinutes(30);

    private final Supplier<Instant> now;

    private final Cache<HashCode, Bucket> buckets = CacheBuilder.newBuilder()
            .expireAfterAccess(RECOVERY)
            .maximumSize(200_000)
            .build();

    Throttle(Supplier<Instant> now) {
        this.now = now;
    }

    /** Runs a check of a password, unless too many have failed. Each counts as a failure until it passes, so that simultaneous guesses count too. */
    boolean attempt(String login, String address, BooleanSupplier check) {
        List<Bucket> charged = List.of(bucket(address + " " + login, FROM_ONE_ADDRESS), bucket(login, FROM_ANYWHERE));
        if (!charged.stream().allMatch(bucket -> bucket.tryConsume(1))) {
            throw new TooManyRequestsResponse(
                    "There have been too many wrong passwords for this login. Try again in 3 minutes.");
        }
        boolean right = check.getAsBoolean();
        if (right) {
            charged.forEach(bucket -> bucket.addTokens(1));
        }
        return right;
    }

    /** Counts a request for a forgotten password's link, or refuses it.  */
    void countLinkRequest(String login, String address) {
        if (!bucket("links for " + login + " from " + address, LINKS_FOR_ONE_LOGIN)
                        .tryConsume(1)
                || !bucket("links from " + address, LINKS_FROM_ONE_ADDRESS).tryConsume(1)) {
            throw new TooManyRequestsResponse(
                    "Too many links have been asked for. Look in your mail, or try again in 6 minutes.");
        }
    }

    private Bucket bucket(String key, int capacity) {
        return buckets.asMap()
                .computeIfAbsent(
                        Hashing.sha256().hashUnencodedChars(capacity + " " + key),
                        same -> Bucket.builder()
                                .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, RECOVERY))
                                .withCustomTimePrecision(this)
                                .build());
    }

    @Override
    public long currentTimeNanos() {
        return TimeUnit.MILLISECONDS.toNanos(now.get().toEpochMilli());
    }

    @Override
    public boolean isWallClockBased() {
        return true;
    }
}
