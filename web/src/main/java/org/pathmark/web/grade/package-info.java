/** What runs, rules and rulings come to. {@code Transcript.of} is the one place that works a grade out. */
@NullMarked
package org.pathmark.web.grade;

import org.jspecify.annotations.NullMarked;
