/** The TAs' desk, and the reruns that are staged from it. */
@NullMarked
package org.pathmark.web.rerun;

import org.jspecify.annotations.NullMarked;
