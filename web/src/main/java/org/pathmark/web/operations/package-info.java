/** What those who run an installation need: its health, its metrics, its queue, and a way to back it up. */
@NullMarked
package org.pathmark.web.operations;

import org.jspecify.annotations.NullMarked;
