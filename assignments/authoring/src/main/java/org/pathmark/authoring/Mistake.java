package org.pathmark.authoring;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a sample solution as wrong in one method. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Mistake {
    /** Returns the method that must lose marks. */
    String method();

    /** Returns the id of the diagnosis that the report must give, or nothing where it gives the witness alone. */
    String cause() default "";

    /** Returns, for a heuristic, what to tell a student whose values equal this one's on every state. */
    String hint() default "";
}
