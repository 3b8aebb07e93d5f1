/** Signing in through a campus's OpenID Connect provider. */
@NullMarked
package org.pathmark.web.signon;

import org.jspecify.annotations.NullMarked;
