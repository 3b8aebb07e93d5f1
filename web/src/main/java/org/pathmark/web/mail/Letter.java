package org.pathmark.web.mail;

import org.jspecify.annotations.Nullable;

/**
 * One mail, ready to send.
 *
 * @param subject one line
 * @param secret of the link in it, which is revoked if it is not sent
 */
record Letter(
        String address,
        String subject,
        String text,
        @Nullable String secret) {}
