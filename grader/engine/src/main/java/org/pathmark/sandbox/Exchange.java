package org.pathmark.sandbox;

import java.time.Duration;
import java.util.Optional;

/**
 * What came of one request to a sandbox.
 *
 * @param reply absent if the JVM died first, or if it was malformed
 * @param overran whether the JVM was stopped for using up its time; a reply is then its last words
 */
public record Exchange<R>(Optional<R> reply, Duration used, boolean overran, boolean malformed) {}
