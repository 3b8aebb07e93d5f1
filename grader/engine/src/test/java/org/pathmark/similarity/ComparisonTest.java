package org.pathmark.similarity;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Sample;
import org.pathmark.sandbox.Jars;
import org.pathmark.wire.Entry;
import org.pathmark.wire.Program;

class ComparisonTest {
    private static final int[] NO_STARTER = {};

    private static int[] hashes(String solution, List<Entry> classes) {
        return Signature.of(new Program(solution, classes)).hashes();
    }

    private static int[] original(Sample sample) {
        return hashes(sample.className(), sample.classes());
    }

    /** Renames every class and field and the private methods, shuffles the methods, and drops the lines. */
    private static int[] disguised(Sample sample) {
        Set<String> own = sample.classes().stream()
                .map(file -> file.path().replace(".class", ""))
                .collect(toSet());
        Remapper renamer = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String name) {
                return own.contains(name) ? "mine/C" + Math.abs((long) name.hashCode()) : name;
            }

            @Override
            public String mapFieldName(String owner, String name, String descriptor) {
                return own.contains(owner) ? "my" + name : name;
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return own.contains(owner) && !name.startsWith("<") ? "my" + name : name;
            }
        };
        List<Entry> classes = new ArrayList<>();
        for (Entry file : sample.classes()) {
            ClassNode type = new ClassNode();
            new ClassReader(file.content()).accept(new ClassRemapper(type, renamer), ClassReader.SKIP_DEBUG);
            Collections.shuffle(type.methods, new Random(1));
            ClassWriter writer = new ClassWriter(0);
            type.accept(writer);
            classes.add(new Entry(type.name + ".class", writer.toByteArray()));
        }
        return hashes(renamer.map(sample.className().replace('.', '/')), classes);
    }

    private static List<Sample> rightSolutions() throws IOException {
        return Catalog.read(Jars.installed().builtin())
                .find("informed-search")
                .orElseThrow()
                .rightSamples();
    }

    @Test
    void everyDisguisedCopyRanksAboveAllPairsOfIndependentSolutions() throws IOException {
        // Those that call the reference's classes are not independent of it.
        List<Sample> independent = rightSolutions().stream()
                .filter(sample -> sample.name().equals("Reference")
                        || sample.classes().stream()
                                .noneMatch(file -> file.path().contains("/textbook/")))
                .toList();
        assertThat(independent).hasSizeGreaterThan(2);
        int count = independent.size();
        List<Comparison.Match> pairs = new Comparison(
                        Stream.concat(
                                        independent.stream().map(ComparisonTest::original),
                                        independent.stream().map(ComparisonTest::disguised))
                                .toList(),
                        NO_STARTER)
                .pairs()
                .toList();
        assertThat(pairs.stream().filter(pair -> pair.other() == pair.one() + count))
                .hasSize(count)
                .allMatch(pair -> pair.share() == 1);
        assertThat(pairs.stream().filter(pair -> pair.other() != pair.one() + count))
                .allMatch(pair -> pair.share() < 0.5);
    }

    @Test
    void aPublicSolutionIsFoundEvenIfTheWholeClassCopiesIt() throws IOException {
        Sample copied = rightSolutions().get(0);
        Comparison comparison = new Comparison(Collections.nCopies(30, disguised(copied)), NO_STARTER);
        assertThat(comparison.pairs()).isEmpty();
        assertThat(comparison.groups())
                .singleElement()
                .satisfies(group -> assertThat(group.members()).hasSize(30));
        assertThat(comparison.like(0, original(copied))).hasSize(30).allMatch(match -> match.share() == 1);
    }

    @Test
    void theStartersCodeCountsForNothing() throws IOException {
        int[] starter = original(rightSolutions().get(0));
        assertThat(new Comparison(List.of(starter, starter), NO_STARTER).pairs())
                .hasSize(1);
        assertThat(new Comparison(List.of(starter, starter), starter).pairs()).isEmpty();
        assertThat(new Comparison(Collections.nCopies(9, starter), starter).groups())
                .isEmpty();
    }

    /** Honest work: each student has some fingerprints of their own, and takes the rest at random from the textbook's 400. */
    private static List<int[]> honestClass(int students, int own, Random random) {
        return IntStream.range(0, students)
                .mapToObj(_ -> IntStream.concat(
                                random.ints(0, 400).distinct().limit(100), random.ints(own, 1000, Integer.MAX_VALUE))
                        .distinct()
                        .toArray())
                .collect(toCollection(ArrayList::new));
    }

    @ParameterizedTest
    @CsvSource({"30, 3", "30, 4", "30, 6", "30, 20", "300, 6", "300, 150"})
    void identicalUploadsAreOneGroupEvenIfEachOfTheirFingerprintsIsCommon(int students, int copies) {
        Random random = new Random(1);
        List<int[]> uploads = honestClass(students, 150, random);
        int[] copied = honestClass(1, 0, random).getFirst();
        IntStream.range(0, copies).forEach(at -> uploads.set(at, copied));
        Comparison comparison = new Comparison(uploads, NO_STARTER);
        assertThat(comparison.groups()).singleElement().satisfies(group -> {
            assertThat(group.members())
                    .isEqualTo(IntStream.range(0, copies).boxed().toList());
            assertThat(group.share()).isEqualTo(1);
        });
        assertThat(comparison.pairs()).noneMatch(pair -> pair.other() < copies);
        assertThat(IntStream.of(copied)).allMatch(comparison.telling(0, 1)::test);
    }

    @ParameterizedTest
    @CsvSource({"30, 4", "30, 6", "30, 12", "300, 6", "300, 25", "300, 150"})
    void thoseWhoShareOneMethodWithEditsAreOneGroupAndACloserPairIsStillListed(int students, int ring) {
        Random random = new Random(2);
        List<int[]> uploads = honestClass(students, 100, random);
        uploads.set(1, uploads.getFirst());
        for (int at = 0; at < ring; at++) {
            uploads.set(
                    at,
                    IntStream.concat(
                                    IntStream.of(uploads.get(at)),
                                    IntStream.range(-120, 0).filter(_ -> random.nextDouble() < 0.85))
                            .toArray());
        }
        Comparison comparison = new Comparison(uploads, NO_STARTER);
        assertThat(comparison.groups())
                .extracting(Group::members)
                .containsExactly(IntStream.range(0, ring).boxed().toList());
        assertThat(comparison.pairs())
                .extracting(Comparison.Match::one, Comparison.Match::other)
                .containsExactly(tuple(0, 1));
    }
}
