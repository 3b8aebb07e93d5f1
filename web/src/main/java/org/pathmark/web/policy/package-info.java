/** What staff decide about an assignment: its rules and groups, and each student's extension and override. */
@NullMarked
package org.pathmark.web.policy;

import org.jspecify.annotations.NullMarked;
