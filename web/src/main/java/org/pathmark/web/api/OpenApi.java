package org.pathmark.web.api;

import com.google.common.collect.Multimaps;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.pathmark.engine.ReportJson;
import org.pathmark.report.Report;
import org.pathmark.web.operations.Listening;
import org.pathmark.web.page.Answers;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Writes the API's operations as an OpenAPI 3.0 document. */
final class OpenApi {
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ObjectNode components = root.objectNode();
    private final JsonSchemas answers = new JsonSchemas(Listening.JSON, components);
    private final JsonSchemas reports = new JsonSchemas(ReportJson.mapper(), components);

    private OpenApi() {}

    static JsonNode document() {
        return new OpenApi().write();
    }

    private JsonNode write() {
        root.put("openapi", "3.0.3");
        root.putObject("info").put("title", "Pathmark").put("version", "1");
        root.putArray("security").addObject().putArray("token");
        root.putObject("components")
                .putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer");
        ObjectNode paths = root.putObject("paths");
        for (Operation operation : Operation.ALL) {
            ObjectNode node = paths.withObjectProperty(operation.path())
                    .putObject(operation.method().toLowerCase(Locale.ROOT));
            describeRequest(operation, node);
            describeAnswers(operation, node.putObject("responses"));
        }
        // ReportJson puts the file's name before a report's own fields, and its mistakes after them.
        ObjectNode report = components.withObjectProperty(Report.class.getSimpleName());
        text(report.withObjectProperty("properties").putObject("submission"));
        report.withArrayProperty("required").add("submission").add("mistakes");
        report.withObjectProperty("properties")
                .set("mistakes", JsonSchemas.arrayOf(reports.of(ReportJson.MistakeSummary.class)));
        for (String list : List.of(ReportJson.MISSING_FILES, ReportJson.FILE_NOTES)) {
            report.withObjectProperty("properties").set(list, JsonSchemas.arrayOf(JsonSchemas.typed("string")));
        }
        root.withObjectProperty("components").set("schemas", components);
        return root;
    }

    private static void describeRequest(Operation operation, ObjectNode node) {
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
    }

    private void describeAnswers(Operation operation, ObjectNode responses) {
        for (Map.Entry<Integer, Collection<Answer>> alike :
                Multimaps.index(operation.answers(), Answer::status).asMap().entrySet()) {
            List<ObjectNode> schemas = new ArrayList<>();
            for (Answer answer : alike.getValue()) {
                ObjectNode schema = (answer.type() == Report.class ? reports : answers).of(answer.type());
                schemas.add(answer.list() ? JsonSchemas.arrayOf(schema) : schema);
            }
            ObjectNode response = responses
                    .putObject("" + alike.getKey())
                    .put("description", HttpStatus.forStatus(alike.getKey()).getMessage());
            body(response, alike.getValue().iterator().next().mediaType()).setAll(JsonSchemas.anyOf(schemas));
        }
        body(responses.putObject("default").put("description", "A refusal, with its reason"), Answer.JSON)
                .setAll(answers.of(Answers.Refused.class));
    }

    /** Returns the schema of a body. */
    private static ObjectNode body(ObjectNode message, String type) {
        return message.putObject("content").putObject(type).putObject("schema");
    }

    private static ObjectNode text(ObjectNode schema) {
        return schema.put("type", "string");
    }
}
