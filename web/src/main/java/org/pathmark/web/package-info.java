/** The command line's root, and the one place that wires the server. */
@NullMarked
package org.pathmark.web;

import org.jspecify.annotations.NullMarked;
