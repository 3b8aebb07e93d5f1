/** A course's people: reading them, importing a roster, and inviting them. */
@NullMarked
package org.pathmark.web.roster;

import org.jspecify.annotations.NullMarked;
