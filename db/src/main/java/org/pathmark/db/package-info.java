/** The database, every query that writes to it, and the job queue. It knows nothing of grading or of pages. */
@NullMarked
package org.pathmark.db;

import org.jspecify.annotations.NullMarked;
