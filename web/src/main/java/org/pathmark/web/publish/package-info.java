/** Publishing assignments, and new versions of them. */
@NullMarked
package org.pathmark.web.publish;

import org.jspecify.annotations.NullMarked;
