package org.pathmark.catalog;

import static com.google.common.collect.MoreCollectors.onlyElement;
import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A method of the student API, as a class that implements it declares it. */
final class MethodSignature {
    /** A type argument may have its own, as a list of integers has. */
    private static final Pattern CLASS_NAME = Pattern.compile("[^<>, ]+");

    private final Set<String> imports = new TreeSet<>();
    private final List<Type> typeParameters;
    private final List<String> typeArguments;
    private final String declaration;

    private MethodSignature(Method method, List<String> typeArguments) {
        this.typeParameters = List.of(method.getDeclaringClass().getTypeParameters());
        this.typeArguments = typeArguments;
        declaration = (method.getTypeParameters().length == 0 ? "" : bracketed(method.getTypeParameters()) + " ")
                + name(method.getGenericReturnType()) + " " + method.getName()
                + Stream.of(method.getParameters())
                        .map(parameter -> name(parameter.getParameterizedType()) + " " + parameter.getName())
                        .collect(joining(", ", "(", ")"));
    }

    /** Takes a binary name for each of the interface's type parameters, since an assignment's classes are never loaded. */
    static MethodSignature of(Class<?> contract, String method, List<String> typeArguments) {
        return new MethodSignature(
                Stream.of(contract.getDeclaredMethods())
                        .filter(declared -> declared.getName().equals(method))
                        .collect(onlyElement()),
                typeArguments);
    }

    /** Returns the declaration, without modifiers or a body, and with simple names for its types. */
    String declaration() {
        return declaration;
    }

    Set<String> imports() {
        return imports;
    }

    static String simpleName(String className) {
        return className.replaceAll(".*[.$]", "");
    }

    private String name(Type type) {
        if (type instanceof ParameterizedType generic) {
            return name(generic.getRawType()) + bracketed(generic.getActualTypeArguments());
        } else if (typeParameters.contains(type)) {
            return CLASS_NAME
                    .matcher(typeArguments.get(typeParameters.indexOf(type)))
                    .replaceAll(name -> imported(name.group()));
        } else if (type instanceof Class<?> plain) {
            return plain.isPrimitive() ? plain.getName() : imported(plain.getName());
        } else if (type instanceof TypeVariable<?> variable) {
            return variable.getName();
        }
        throw new IllegalArgumentException("A starter cannot declare the type " + type);
    }

    private String bracketed(Type[] types) {
        return Stream.of(types).map(this::name).collect(joining(", ", "<", ">"));
    }

    private String imported(String className) {
        imports.add(className.replace('$', '.'));
        return simpleName(className);
    }
}
