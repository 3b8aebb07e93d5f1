/** Who is asking, and what they may see. */
@NullMarked
package org.pathmark.web.access;

import org.jspecify.annotations.NullMarked;
