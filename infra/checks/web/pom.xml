<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.pdfworks</groupId>
    <artifactId>pdfworks-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>pdfworks-web-checks</artifactId>
  <packaging>pom</packaging>
  <description>The web app's unit tests and linters, as a module for which the server does not wait.</description>

  <properties>
    <skipTests>false</skipTests>
    <quick>false</quick>
  </properties>

  <dependencies>
    <!-- For the build order only: its build installs the packages and generates the types. -->
    <dependency>
      <groupId>io.pdfworks</groupId>
      <artifactId>pdfworks-web-frontend</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <executable>npm</executable>
          <workingDirectory>${project.basedir}/../../../web-frontend</workingDirectory>
        </configuration>
        <executions>
          <execution>
            <id>test</id>
            <phase>test</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${skipTests}</skip>
              <commandlineArgs>test</commandlineArgs>
            </configuration>
          </execution>
          <execution>
            <id>lint</id>
            <phase>verify</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <skip>${quick}</skip>
              <commandlineArgs>run lint</commandlineArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
