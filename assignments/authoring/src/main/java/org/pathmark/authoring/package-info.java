/** What an instructor describes an assignment with. Everything else is derived from it when the key is built. */
@NullMarked
package org.pathmark.authoring;

import org.jspecify.annotations.NullMarked;
