/** The pictures of problems that students write: their data and templates. */
@NullMarked
package org.pathmark.family.problem.picture;

import org.jspecify.annotations.NullMarked;
