/** The demo course. */
@NullMarked
package org.pathmark.web.demo;

import org.jspecify.annotations.NullMarked;
