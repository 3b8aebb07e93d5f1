/** Reading what was submitted, comparing attempts, and talking about them. */
@NullMarked
package org.pathmark.web.review;

import org.jspecify.annotations.NullMarked;
