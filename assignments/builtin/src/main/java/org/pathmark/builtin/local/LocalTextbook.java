package org.pathmark.builtin.local;

import org.pathmark.api.LocalSearch;
import org.pathmark.textbook.Textbook;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class LocalTextbook extends Textbook implements LocalSearch {}
