<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pathmark</groupId>
    <artifactId>pathmark</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pathmark-kit</artifactId>
  <description>Runs a starter kit's cases as JUnit tests, in the student's own JVM</description>

  <dependencies>
    <dependency>
      <groupId>org.pathmark</groupId>
      <artifactId>pathmark-judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
