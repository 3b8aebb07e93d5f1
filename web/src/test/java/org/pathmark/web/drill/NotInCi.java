package org.pathmark.web.drill;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Marks a drill that has no short version: only bin/drill runs it. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("drill")
public @interface NotInCi {}
