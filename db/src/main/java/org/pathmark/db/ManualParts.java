package org.pathmark.db;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import org.pathmark.db.generated.tables.records.DraftRecord;
import org.pathmark.db.generated.tables.records.EditionRecord;

/**
 * What a version has beside its automatic cases.
 *
 * @param points of each part that is marked by hand, in order
 * @param files the names of those that students are asked for
 */
public record ManualParts(Map<String, Double> points, List<String> files) {
    private static final Splitter LIST = Splitter.on(',').omitEmptyStrings();

    public static ManualParts of(EditionRecord version) {
        return new ManualParts(
                ImmutableMap.copyOf(Maps.transformValues(
                        LIST.withKeyValueSeparator('=').split(Strings.nullToEmpty(version.getManualParts())),
                        Double::valueOf)),
                LIST.splitToList(Strings.nullToEmpty(version.getNamedFiles())));
    }

    public static List<String> filesOf(DraftRecord draft) {
        return LIST.splitToList(Strings.nullToEmpty(draft.getNamedFiles()));
    }

    public void writeTo(DraftRecord draft) {
        draft.setManualParts(Joiner.on(',').withKeyValueSeparator('=').join(points));
        draft.setNamedFiles(String.join(",", files));
    }
}
