/** Readers for the field's files. A file as people save it reads like a clean one, and a bad one gets its line and cause. */
@NullMarked
package org.pathmark.formats;

import org.jspecify.annotations.NullMarked;
