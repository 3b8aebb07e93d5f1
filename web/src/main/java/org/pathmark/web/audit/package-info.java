/** The log of changes to grades, roles and deadlines. */
@NullMarked
package org.pathmark.web.audit;

import org.jspecify.annotations.NullMarked;
