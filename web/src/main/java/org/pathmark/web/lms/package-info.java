/** Exchanging files with an LMS: grading its download, and filling in its gradebook export. */
@NullMarked
package org.pathmark.web.lms;

import org.jspecify.annotations.NullMarked;
