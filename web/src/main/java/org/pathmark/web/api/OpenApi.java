package org.pathmark.web.api;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.util.Locale;
import java.util.regex.Pattern;

/** Writes the API's operations as an OpenAPI 3.0 document. */
final class OpenApi {
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

    private OpenApi() {}

    static JsonNode document() {
        ObjectNode root = new ObjectMapper().createObjectNode().put("openapi", "3.0.3");
        root.putObject("info").put("title", "Pathmark").put("version", "1");
        root.putArray("security").addObject().putArray("token");
        root.putObject("components")
                .putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer");
        ObjectNode paths = root.putObject("paths");
        Operation.ALL.forEach(operation -> describe(
                operation,
                paths.withObjectProperty(operation.path())
                        .putObject(operation.method().toLowerCase(Locale.ROOT))));
        return root;
    }

    private static void describe(Operation operation, ObjectNode node) {
        ArrayNode parameters = node.put("summary", operation.summary()).putArray("parameters");
        PARAMETER
                .matcher(operation.path())
                .results()
                .forEach(name -> text(parameters
                        .addObject()
                        .put("name", name.group(1))
                        .put("in", "path")
                        .put("required", true)
                        .putObject("schema")));
        if (operation.isGet()) {
            operation
                    .fields()
                    .forEach((name, meaning) -> text(parameters
                            .addObject()
                            .put("name", name)
                            .put("in", "query")
                            .put("description", meaning)
                            .putObject("schema")));
        } else if (!operation.fields().isEmpty()) {
            ObjectNode fields = body(
                            node.putObject("requestBody"),
                            operation.takesFile() ? "multipart/form-data" : "application/x-www-form-urlencoded")
                    .put("type", "object")
                    .putObject("properties");
            operation
                    .fields()
                    .forEach((name, meaning) -> text(fields.putObject(name)).put("description", meaning));
            if (operation.takesFile()) {
                fields.withObjectProperty("file").put("format", "binary");
            }
        }
        ObjectNode responses = node.putObject("responses");
        body(
                responses
                        .putObject("" + operation.status())
                        .put(
                                "description",
                                HttpStatus.forStatus(operation.status()).getMessage()),
                operation.path().endsWith(".csv")
                        ? "text/csv"
                        : operation.path().endsWith(".txt") ? "text/plain" : "application/json");
        text(body(responses.putObject("default").put("description", "A refusal, with its reason"), "application/json")
                .put("type", "object")
                .putObject("properties")
                .putObject("message"));
    }

    /** Returns the schema of a body. */
    private static ObjectNode body(ObjectNode message, String type) {
        return message.putObject("content").putObject(type).putObject("schema");
    }

    private static ObjectNode text(ObjectNode schema) {
        return schema.put("type", "string");
    }
}
