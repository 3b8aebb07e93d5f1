/** Signing in and out. */
@NullMarked
package org.pathmark.web.signin;

import org.jspecify.annotations.NullMarked;
