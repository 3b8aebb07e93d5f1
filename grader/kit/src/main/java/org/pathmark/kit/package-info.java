/** What a starter kit runs. */
@NullMarked
package org.pathmark.kit;

import org.jspecify.annotations.NullMarked;
