/** Uploads, their reports, and reruns. */
@NullMarked
package org.pathmark.web.submission;

import org.jspecify.annotations.NullMarked;
