package org.pathmark.builtin.uninformed;

import org.pathmark.api.UninformedSearch;
import org.pathmark.textbook.Textbook;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class UninformedTextbook extends Textbook implements UninformedSearch {}
