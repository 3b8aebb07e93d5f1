package org.pathmark.runner;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.pathmark.bridge.MemberName;

/** Finds the submission's member for a call, as a compiler would if the tests were compiled against it. */
final class Members {
    /** The submission lacks a class or a member. */
    static final class Missing extends LinkageError {
        private static final long serialVersionUID = 1;

        Missing(String message) {
            super(message);
        }
    }

    private final ClassLoader loader;
    private final String solution;
    private final Map<String, Member> found = new ConcurrentHashMap<>();

    Members(ClassLoader loader, String solution) {
        this.loader = loader;
        this.solution = solution;
    }

    /** Takes a {@link MemberName}'s text. One without an owner is the solution's. */
    Member find(String text) {
        Member member = found.get(text);
        if (member == null) {
            member = find(MemberName.parse(text));
            ((AccessibleObject) member).trySetAccessible();
            found.put(text, member);
        }
        return member;
    }

    /** Calls a method or a constructor. A field is read with no argument, and written with one. */
    static @Nullable Object use(Member member, @Nullable Object target, @Nullable Object[] arguments) throws Throwable {
        try {
            if (member instanceof Method method) {
                return method.invoke(target, arguments);
            } else if (member instanceof Field field) {
                if (arguments.length > 0) {
                    field.set(target, arguments[0]);
                }
                return arguments.length > 0 ? null : field.get(target);
            }
            return ((Constructor<?>) member).newInstance(arguments);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private Member find(MemberName wanted) {
        Class<?> owner;
        MethodType type;
        try {
            owner = Class.forName(wanted.owner().isEmpty() ? solution : wanted.owner(), false, loader);
            type = wanted.type(loader);
        } catch (ClassNotFoundException e) {
            throw missingClass(wanted.owner());
        } catch (TypeNotPresentException e) {
            throw missingClass(e.typeName());
        }
        String name = wanted.name().replace(MemberName.FIELD, "");
        Member best = null;
        Member nearest = null;
        for (Member member : candidates(owner, wanted.name())) {
            if (member instanceof Constructor<?> || member.getName().equals(name)) {
                boolean visible = !Modifier.isPrivate(member.getModifiers())
                        || wanted.owner().isEmpty();
                if (visible
                        && (!wanted.isStatic() || Modifier.isStatic(member.getModifiers()))
                        && fits(typeOf(member, type), type)) {
                    best = best == null || isNarrower(typeOf(member, type), typeOf(best, type)) ? member : best;
                } else if (nearest == null && !member.isSynthetic()) {
                    nearest = member;
                }
            }
        }
        if (best == null) {
            throw new Missing("This test needs "
                    + describe(owner, wanted.name(), type, wanted.isStatic() ? Modifier.STATIC : 0)
                    + ", which your " + owner.getSimpleName() + " does not have."
                    + (nearest == null
                            ? ""
                            : " It has " + describe(owner, wanted.name(), typeOf(nearest, type), nearest.getModifiers())
                                    + "."));
        }
        return best;
    }

    private static Missing missingClass(String name) {
        return new Missing(
                "This test needs the class " + name.replace('$', '.') + ", which your submission does not have.");
    }

    private static List<Member> candidates(Class<?> owner, String name) {
        if (name.equals(MemberName.CONSTRUCTOR)) {
            return List.of(owner.getDeclaredConstructors());
        }
        List<Member> all = new ArrayList<>();
        for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
            all.addAll(List.<Member>of(
                    name.startsWith(MemberName.FIELD) ? type.getDeclaredFields() : type.getDeclaredMethods()));
        }
        all.addAll(List.<Member>of(name.startsWith(MemberName.FIELD) ? owner.getFields() : owner.getMethods()));
        return List.copyOf(all);
    }

    private static MethodType typeOf(Member member, MethodType use) {
        if (member instanceof Field field) {
            return use.parameterCount() == 0
                    ? MethodType.methodType(field.getType())
                    : MethodType.methodType(void.class, field.getType());
        }
        return MethodType.methodType(
                member instanceof Method method ? method.getReturnType() : void.class,
                ((Executable) member).getParameterTypes());
    }

    private static boolean fits(MethodType has, MethodType wanted) {
        return takes(has.wrap(), wanted.wrap())
                && (wanted.returnType() == void.class
                        || wanted.wrap()
                                .returnType()
                                .isAssignableFrom(has.wrap().returnType()));
    }

    private static boolean isNarrower(MethodType one, MethodType other) {
        return takes(other.wrap(), one.wrap())
                && !one.wrap().parameterList().equals(other.wrap().parameterList());
    }

    private static boolean takes(MethodType has, MethodType wanted) {
        boolean takes = has.parameterCount() == wanted.parameterCount();
        for (int at = 0; takes && at < has.parameterCount(); at++) {
            takes = has.parameterType(at).isAssignableFrom(wanted.parameterType(at));
        }
        return takes;
    }

    private static String describe(Class<?> owner, String name, MethodType type, int modifiers) {
        String shown = Modifier.toString(modifiers & (Modifier.PRIVATE | Modifier.STATIC));
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (Class<?> parameter : type.parameterList()) {
            parameters.add(parameter.getSimpleName());
        }
        String rest;
        if (name.equals(MemberName.CONSTRUCTOR)) {
            rest = owner.getSimpleName() + parameters;
        } else if (name.startsWith(MemberName.FIELD)) {
            rest = (type.parameterCount() == 0 ? type.returnType() : type.parameterType(0)).getSimpleName() + " "
                    + name.substring(1);
        } else {
            rest = type.returnType().getSimpleName() + " " + name + parameters;
        }
        return shown.isEmpty() ? rest : shown + " " + rest;
    }
}
