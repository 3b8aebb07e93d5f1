    <dependency>
      <groupId>org.pathmark</groupId>
      <artifactId>@name@</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${project.basedir}/lib/@name@.jar</systemPath>
    </dependency>
