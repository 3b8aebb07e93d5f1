<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pathmark</groupId>
    <artifactId>pathmark</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pathmark-authoring</artifactId>
  <description>What an instructor describes an assignment with</description>

  <dependencies>
    <dependency>
      <groupId>org.pathmark</groupId>
      <artifactId>pathmark-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
