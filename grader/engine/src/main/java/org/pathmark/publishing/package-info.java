/** Makes an assignment of an instructor's project or files, and proves it before students see it. */
@NullMarked
package org.pathmark.publishing;

import org.jspecify.annotations.NullMarked;
