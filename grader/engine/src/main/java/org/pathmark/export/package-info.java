/** What Pathmark writes for others to build or run: an author's first project, starter kits, and Gradescope autograders. */
@NullMarked
package org.pathmark.export;

import org.jspecify.annotations.NullMarked;
