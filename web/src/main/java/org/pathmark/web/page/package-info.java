/** What all pages share. */
@NullMarked
package org.pathmark.web.page;

import org.jspecify.annotations.NullMarked;
