/** How a class is doing on one assignment: what staff should reteach, and the students' leaderboard. */
@NullMarked
package org.pathmark.web.insight;

import org.jspecify.annotations.NullMarked;
