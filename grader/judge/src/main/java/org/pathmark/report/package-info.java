/** What grading produces. */
@NullMarked
package org.pathmark.report;

import org.jspecify.annotations.NullMarked;
