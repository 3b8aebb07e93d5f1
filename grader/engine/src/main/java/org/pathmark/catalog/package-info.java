/** Assignments as the server sees them, which is as data: their settings, handouts, samples and keys. */
@NullMarked
package org.pathmark.catalog;

import org.jspecify.annotations.NullMarked;
