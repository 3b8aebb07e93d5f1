/** The staff's review of uploads that are alike. It changes no grade. */
@NullMarked
package org.pathmark.web.similar;

import org.jspecify.annotations.NullMarked;
