<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pathmark</groupId>
    <artifactId>pathmark</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pathmark-runner</artifactId>
  <description>What runs beside a submission, and the messages that it exchanges</description>

  <dependencies>
    <dependency>
      <groupId>org.pathmark</groupId>
      <artifactId>pathmark-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
