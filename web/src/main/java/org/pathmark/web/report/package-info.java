/** Drawing a report, for a page or as a file of its own. */
@NullMarked
package org.pathmark.web.report;

import org.jspecify.annotations.NullMarked;
