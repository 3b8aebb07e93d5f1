/** Accounts: signing in, one-time links, join codes, API tokens, and the administrator's page. */
@NullMarked
package org.pathmark.web.account;

import org.jspecify.annotations.NullMarked;
