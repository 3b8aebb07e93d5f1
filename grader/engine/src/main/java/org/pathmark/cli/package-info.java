/** The commands that need no server. */
@NullMarked
package org.pathmark.cli;

import org.jspecify.annotations.NullMarked;
