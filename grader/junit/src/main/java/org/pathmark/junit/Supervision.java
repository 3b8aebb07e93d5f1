package org.pathmark.junit;

import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;
import org.pathmark.testing.SubmissionResolver;

/** Hands tests the submission, has the host keep their time limits, and skips the rest of a run that has ended early. */
public final class Supervision extends SubmissionResolver
        implements AfterTestExecutionCallback, ExecutionCondition, InvocationInterceptor {
    @Override
    protected Object solution(Class<?> contract, ExtensionContext context) {
        SuiteRun run = SuiteRun.current();
        try {
            return run.isPlain()
                    ? super.solution(contract, context)
                    : run.bridge().newSolution(contract);
        } catch (Throwable thrown) {
            throw new IllegalStateException("The solution could not be constructed", thrown);
        }
    }

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        return SuiteRun.current().isOver()
                ? ConditionEvaluationResult.disabled("over")
                : ConditionEvaluationResult.enabled("");
    }

    @Override
    public void afterTestExecution(ExtensionContext context) {
        if (context.getExecutionException().isPresent()) {
            SuiteRun.current().lastCalls().hold();
        }
    }

    @Override
    public void interceptDynamicTest(
            Invocation<Void> test, DynamicTestInvocationContext invocation, ExtensionContext context) throws Throwable {
        if (SuiteRun.current().isOver()) {
            test.skip();
        } else {
            test.proceed();
        }
    }

    @Override
    public void interceptTestMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> invocation, ExtensionContext context)
            throws Throwable {
        timed(test, context);
    }

    @Override
    public void interceptTestTemplateMethod(
            Invocation<Void> test, ReflectiveInvocationContext<Method> invocation, ExtensionContext context)
            throws Throwable {
        timed(test, context);
    }

    private static void timed(Invocation<Void> test, ExtensionContext context) throws Throwable {
        Optional<Timeout> limit = limit(context);
        if (limit.isPresent()) {
            Timeouts.assertTimeout(
                    Duration.of(limit.get().value(), limit.get().unit().toChronoUnit()), () -> {
                        test.proceed();
                    });
        } else {
            test.proceed();
        }
    }

    private static Optional<Timeout> limit(ExtensionContext context) {
        return AnnotationSupport.findAnnotation(context.getElement(), Timeout.class)
                .or(() -> context.getParent().flatMap(Supervision::limit));
    }
}
