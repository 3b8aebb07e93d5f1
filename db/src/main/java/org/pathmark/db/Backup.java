package org.pathmark.db;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Writes a backup: a zip of one JSON file for each table, and then a manifest. It goes by the tables that are there, and
 * not by those that this build knows, so it works before a migration too.
 */
public record Backup(Engine engine, HikariDataSource pool) {
    static final int FORMAT = 1;
    static final String MANIFEST = "manifest.json";
    static final ObjectMapper JSON = JsonMapper.builderWithJackson2Defaults()
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
            .build();

    /** What is built again, or says only what was running. */
    private static final Set<String> LEFT_OUT =
            Set.of("flyway_schema_history", "answer_key", "node", "chore_job", "mail_job");

    /**
     * What a backup holds.
     *
     * @param rows of each table, in the order to load them
     */
    public record Manifest(int format, String schema, String made, Map<String, Long> rows) {}

    /** Writes a backup's bytes. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Makes a file that either is a whole backup or does not exist. */
    public static Manifest save(Path file, Content content) throws IOException {
        Path draft = Files.createTempFile(requireNonNull(file.toAbsolutePath().getParent()), ".backup", null);
        try {
            try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
                content.writeTo(out);
                out.getFD().sync();
            }
            Manifest manifest = Restore.manifest(draft);
            Files.move(draft, file);
            return manifest;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Backs up a database that this process does not otherwise have open. It migrates nothing. */
    public static void write(Engine engine, OutputStream out) throws IOException {
        try (HikariDataSource pool = engine.connect()) {
            new Backup(engine, pool).write(out);
        }
    }

    void write(OutputStream out) throws IOException {
        Schema schema = new Schema(engine, pool);
        schema.requireWhole();
        Manifest manifest = new Manifest(FORMAT, schema.version(), Instant.now().toString(), new LinkedHashMap<>());
        List<String> tables = schema.tables().stream()
                .filter(table -> !LEFT_OUT.contains(table))
                .toList();
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out));
        zip.setLevel(Deflater.BEST_SPEED);
        try {
            Connection connection = pool.getConnection();
            try {
                engine.beginSnapshot(connection);
                for (String table : tables) {
                    zip.putNextEntry(new ZipEntry(table + ".json"));
                    manifest.rows().put(table, write(connection, table, zip));
                }
            } finally {
                // This closes it. It has settings that no other work should get.
                pool.evictConnection(connection);
            }
        } catch (SQLException e) {
            throw new IOException("Could not read the database: " + e.getMessage(), e);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
        zip.putNextEntry(new ZipEntry(MANIFEST));
        zip.write(JSON.writeValueAsBytes(manifest));
        zip.finish();
        zip.flush();
    }

    /** Writes an array of the columns' names, and then one for each row, each on a line. */
    private static long write(Connection connection, String table, OutputStream out) throws SQLException {
        try (Statement statement = connection.createStatement();
                JsonGenerator json = JSON.writer().withRootValueSeparator("\n").createGenerator(out)) {
            statement.setFetchSize(100);
            ResultSet rows = statement.executeQuery("select * from \"" + table + "\"");
            ResultSetMetaData columns = rows.getMetaData();
            json.writeStartArray();
            for (int at = 1; at <= columns.getColumnCount(); at++) {
                json.writeString(columns.getColumnName(at));
            }
            json.writeEndArray();
            long count = 0;
            for (; rows.next(); count++) {
                json.writeStartArray();
                for (int at = 1; at <= columns.getColumnCount(); at++) {
                    Object value = isTime(columns.getColumnType(at))
                            ? Objects.toString(rows.getObject(at, OffsetDateTime.class), null)
                            : rows.getObject(at);
                    json.writePOJO(value);
                }
                json.writeEndArray();
            }
            return count;
        }
    }

    static boolean isTime(int type) {
        return type == Types.TIMESTAMP || type == Types.TIMESTAMP_WITH_TIMEZONE;
    }
}
