/** The reference algorithms. Each decision is a method, so that a wrong sample can differ in just one. */
@NullMarked
package org.pathmark.textbook;

import org.jspecify.annotations.NullMarked;
