/** The files of learning management systems: class lists, gradebook exports, and downloads of submissions. */
@NullMarked
package org.pathmark.lms;

import org.jspecify.annotations.NullMarked;
