<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.letterworks</groupId>
    <artifactId>letterworks</artifactId>
    <version>1.0.0-SNAPSHOT</version>
  </parent>

  <artifactId>system-tests</artifactId>
  <description>Tests of the packaged system as a whole</description>

  <dependencies>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.bitbucket.b_c</groupId>
      <artifactId>jose4j</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openapitools.openapidiff</groupId>
      <artifactId>openapi-diff-core</artifactId>
      <version>2.1.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.opentelemetry.proto</groupId>
      <artifactId>opentelemetry-proto</artifactId>
      <version>1.7.0-alpha</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.letterworks</groupId>
      <artifactId>local</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the fault run and the driver of the start script. -->
    <dependency>
      <groupId>org.letterworks</groupId>
      <artifactId>benchmarks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Orders the build: these tests run the packaged services and the archive. -->
    <dependency>
      <groupId>org.letterworks</groupId>
      <artifactId>release</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <letterworks.version>${project.version}</letterworks.version>
          </systemPropertyVariables>
          <!-- letterworks.jar's Class-Path has these already, and PostgreSQL refuses to choose between two copies. -->
          <classpathDependencyExcludes>io.zonky.test.postgres:*</classpathDependencyExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
