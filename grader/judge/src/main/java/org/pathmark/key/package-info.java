/** The answer key: plain data, built once in the staff sandbox and never changed. */
@NullMarked
package org.pathmark.key;

import org.jspecify.annotations.NullMarked;
