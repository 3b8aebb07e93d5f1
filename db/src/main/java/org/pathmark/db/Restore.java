package org.pathmark.db;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.OUTBOX;

import com.google.common.base.Ascii;
import com.zaxxer.hikari.HikariDataSource;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.jooq.impl.DSL;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Loads a backup into an empty database of either engine, at the schema that it was made with. */
public final class Restore {
    private static final int BATCH_ROWS = 500;
    private static final int BATCH_BYTES = 16 << 20;
    private static final String HISTORY = "flyway_schema_history";

    private Restore() {}

    /** Marks the database before its first table is made, so that at no moment does it look like an empty installation. */
    private static final class Marker extends BaseCallback {
        @Override
        public boolean supports(Event event, Context context) {
            return event == Event.BEFORE_MIGRATE;
        }

        @Override
        public void handle(Event event, Context context) {
            try (Statement statement = context.getConnection().createStatement()) {
                statement.execute("create table " + Schema.RESTORING + " (nothing int)");
            } catch (SQLException e) {
                throw new FlywayException(e);
            }
        }
    }

    static Backup.Manifest manifest(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            JsonNode manifest = Backup.JSON.readTree(zip.getInputStream(entry(zip, Backup.MANIFEST)));
            if (manifest.path("format").asInt(0) > Backup.FORMAT) {
                throw new IOException("This backup is from a newer Pathmark. Upgrade this one.");
            }
            return Backup.JSON.treeToValue(manifest, Backup.Manifest.class);
        } catch (ZipException | EOFException | JacksonException e) {
            throw new IOException("This is not a Pathmark backup, or it was cut off.", e);
        }
    }

    private static ZipEntry entry(ZipFile zip, String name) throws ZipException {
        return Optional.ofNullable(zip.getEntry(name)).orElseThrow(() -> new ZipException("it has no " + name));
    }

    /** Restores a backup. If that fails, the database is left empty. */
    public static Backup.Manifest into(Engine engine, Path file) throws IOException {
        Backup.Manifest manifest = manifest(file);
        try (HikariDataSource pool = engine.connect();
                ZipFile zip = new ZipFile(file.toFile())) {
            Schema schema = new Schema(engine, pool);
            schema.requireKnown(manifest.schema(), "This backup");
            List<String> present = schema.tables();
            if (!present.contains(Schema.RESTORING) && !List.of(HISTORY).containsAll(present)) {
                throw new IOException(
                        "The database is not empty, and a restore overwrites nothing. Restore into a new folder or database.");
            }
            Flyway flyway = schema.flyway()
                    .target(manifest.schema())
                    .cleanDisabled(false)
                    .callbacks(new Marker())
                    .load();
            if (!present.isEmpty()) {
                flyway.clean();
            }
            flyway.migrate();
            try (Connection connection = pool.getConnection();
                    Statement statement = connection.createStatement()) {
                for (String table : schema.tables()) {
                    Long expected = manifest.rows().get(table);
                    if (expected != null && load(pool, table, zip) != expected) {
                        throw new ZipException("rows of " + table + " are missing");
                    }
                }
                if (manifest.rows().containsKey(OUTBOX.getName())) {
                    new Outbox(DSL.using(connection, engine.dialect()), Instant.now()).holdBack();
                }
                statement.execute("drop table " + Schema.RESTORING);
            } catch (SQLException | IOException | RuntimeException e) {
                flyway.clean();
                throw new IOException(
                        "Nothing was restored. The backup is damaged, or could not be stored: "
                                + Ascii.truncate(String.valueOf(e.getMessage()), 200, "…"),
                        e);
            }
        }
        return manifest;
    }

    private static long load(HikariDataSource pool, String table, ZipFile zip) throws IOException, SQLException {
        ZipEntry entry = entry(zip, table + ".json");
        CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        try (JsonParser json = Backup.JSON.createParser(in);
                Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            List<String> names = List.of(json.readValueAs(String[].class));
            if (!names.stream().allMatch(name -> name.matches("\\w+"))) {
                throw new ZipException(table + " has a column with no plain name");
            }
            String columns = names.stream().map(name -> '"' + name + '"').collect(joining(", "));
            ResultSetMetaData kinds = statement
                    .executeQuery("select " + columns + " from \"" + table + "\"")
                    .getMetaData();
            int[] types = new int[names.size()];
            List<String> counters = new ArrayList<>();
            for (int at = 0; at < types.length; at++) {
                types[at] = kinds.getColumnType(at + 1);
                counters.addAll(kinds.isAutoIncrement(at + 1) ? List.of(names.get(at)) : List.of());
            }
            long rows;
            try (PreparedStatement insert = connection.prepareStatement("insert into \"" + table + "\" (" + columns
                    + ") values (?" + ", ?".repeat(types.length - 1) + ")")) {
                rows = insertAll(json, types, insert);
            }
            for (String counter : counters) {
                ResultSet last =
                        statement.executeQuery("select coalesce(max(\"" + counter + "\"), 0) from \"" + table + "\"");
                last.next();
                statement.execute("alter table \"" + table + "\" alter column \"" + counter + "\" restart with "
                        + (last.getLong(1) + 1));
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException(table + " has the wrong checksum");
            }
            return rows;
        }
    }

    private static long insertAll(JsonParser json, int[] types, PreparedStatement insert) throws SQLException {
        long rows = 0;
        long sentUpTo = 0;
        while (json.nextToken() == JsonToken.START_ARRAY) {
            for (int at = 0; at < types.length; at++) {
                insert.setObject(at + 1, json.nextToken() == JsonToken.VALUE_NULL ? null : value(json, types[at]));
            }
            json.nextToken();
            insert.addBatch();
            if (++rows % BATCH_ROWS == 0 || json.currentLocation().getByteOffset() - sentUpTo > BATCH_BYTES) {
                insert.executeBatch();
                sentUpTo = json.currentLocation().getByteOffset();
            }
        }
        insert.executeBatch();
        return rows;
    }

    private static Object value(JsonParser json, int type) {
        if (Backup.isTime(type)) {
            return OffsetDateTime.parse(json.getString());
        } else if (type == Types.BINARY || type == Types.VARBINARY) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            json.readBinaryValue(bytes);
            return bytes.toByteArray();
        } else if (type == Types.DOUBLE) {
            return Double.valueOf(json.getString());
        }
        return json.readValueAs(Object.class);
    }
}
