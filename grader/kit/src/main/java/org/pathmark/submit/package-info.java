/** Talking to a server from a terminal. It needs the JDK alone, so that a starter kit can carry it. */
@NullMarked
package org.pathmark.submit;

import org.jspecify.annotations.NullMarked;
