/** LTI 1.3: launches from an LMS, deep links, its roster, and sending grades back. */
@NullMarked
package org.pathmark.web.lti;

import org.jspecify.annotations.NullMarked;
