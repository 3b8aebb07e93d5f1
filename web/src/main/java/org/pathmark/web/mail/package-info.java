/** Mail: where it may go, what it says, and its sending. */
@NullMarked
package org.pathmark.web.mail;

import org.jspecify.annotations.NullMarked;
