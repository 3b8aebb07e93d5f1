/** Takes an upload through intake, the student sandbox and the judge. */
@NullMarked
package org.pathmark.engine;

import org.jspecify.annotations.NullMarked;
