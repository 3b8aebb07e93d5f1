    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
@build@
    <finalName>solution</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The jar is built even while cases fail, so that partial work can be handed in. -->
          <testFailureIgnore>true</testFailureIgnore>
          <trimStackTrace>true</trimStackTrace>
        </configuration>
      </plugin>
    </plugins>
