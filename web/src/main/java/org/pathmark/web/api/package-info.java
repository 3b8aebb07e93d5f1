/** What only scripts use: the API's description, and lists as JSON. Requests that change anything share the pages' routes. */
@NullMarked
package org.pathmark.web.api;

import org.jspecify.annotations.NullMarked;
