/** JVMs in bubblewrap, watched from outside. Nothing here knows what runs in them. */
@NullMarked
package org.pathmark.sandbox;

import org.jspecify.annotations.NullMarked;
