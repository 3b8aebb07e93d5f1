<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.pathmark</groupId>
    <artifactId>pathmark</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>pathmark-builtin</artifactId>
  <description>The built-in assignments, with their right and wrong sample solutions</description>

  <dependencies>
    <dependency>
      <groupId>org.pathmark</groupId>
      <artifactId>pathmark-authoring</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- An assignment is one folder: its handout and settings stand beside its code. -->
      <resource>
        <directory>src/main/java</directory>
        <includes>
          <include>**/assignment.properties</include>
          <include>**/*.md</include>
          <include>**/Starter.java</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
