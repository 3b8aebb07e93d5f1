package org.pathmark.runner;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pathmark.bridge.MemberName;
import org.pathmark.bridge.SharedClasses;

/** Finds which of the submission's own methods a call runs, since a test knows only the interface that it called. */
final class Implementations {
    private final SharedClasses shared;
    private final Map<Class<?>, Map<Member, Optional<String>>> known = new ConcurrentHashMap<>();

    Implementations(SharedClasses shared) {
        this.shared = shared;
    }

    /**
     * Returns the text of a {@link MemberName}. It is null for a field and for code that the student did not write, and empty
     * for an inherited method, which may call any of the student's.
     */
    @Nullable
    String of(Member member, @Nullable Object target) {
        Class<?> type = member instanceof Method && target != null ? target.getClass() : member.getDeclaringClass();
        Map<Member, Optional<String>> ofType = known.get(type);
        if (ofType == null) {
            ofType = new ConcurrentHashMap<>();
            known.put(type, ofType);
        }
        Optional<String> text = ofType.get(member);
        if (text == null) {
            text = Optional.ofNullable(find(member, type));
            ofType.put(member, text);
        }
        return text.orElse(null);
    }

    private @Nullable String find(Member member, Class<?> type) {
        if (!isOwn(type)) {
            return null;
        } else if (member instanceof Method method) {
            Method run = implementation(method, type);
            Class<?> owner = run.getDeclaringClass();
            return isOwn(owner) ? MemberName.of(run).text() : owner == Object.class || owner == Enum.class ? null : "";
        } else if (member instanceof Constructor<?> constructor) {
            MethodType takes = MethodType.methodType(void.class, constructor.getParameterTypes());
            return new MemberName(type.getName(), MemberName.CONSTRUCTOR, takes.toMethodDescriptorString(), false)
                    .text();
        }
        return null;
    }

    private static Method implementation(Method method, Class<?> type) {
        if (method.getDeclaringClass() == type || Modifier.isStatic(method.getModifiers())) {
            return method;
        }
        try {
            for (Class<?> own = type; own != null; own = own.getSuperclass()) {
                for (Method declared : own.getDeclaredMethods()) {
                    if (!Modifier.isPrivate(declared.getModifiers())
                            && declared.getName().equals(method.getName())
                            && Arrays.equals(declared.getParameterTypes(), method.getParameterTypes())) {
                        return declared;
                    }
                }
            }
            return type.getMethod(method.getName(), method.getParameterTypes());
        } catch (NoSuchMethodException | LinkageError e) {
            // Another of the class's methods needs a class that is missing, which must not fail this call.
            return method;
        }
    }

    private boolean isOwn(Class<?> type) {
        return shared.loader().equals(type.getClassLoader()) && !shared.isGiven(type);
    }
}
