<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.pdfworks</groupId>
    <artifactId>pdfworks-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>pdfworks-engine-wasm</artifactId>
  <description>The engine as WebAssembly, with its runtime and catalogue, in target/dist.</description>

  <properties>
    <dist>${project.build.directory}/dist</dist>
    <teavm.runtime>${project.build.directory}/teavm</teavm.runtime>
    <!-- Pass -Dwasm.minify=false to see Java names in a browser's profiler and stack traces. -->
    <wasm.minify>true</wasm.minify>
  </properties>

  <!-- All are "provided": they end up in target/dist, and this module adds none to a server's class path. -->
  <dependencies>
    <dependency>
      <groupId>io.pdfworks</groupId>
      <artifactId>pdfworks-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.pdfworks</groupId>
      <artifactId>pdfworks-fonts</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-core</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <id>module</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>io.pdfworks.wasm.Exports</mainClass>
              <targetType>WEBASSEMBLY_GC</targetType>
              <targetDirectory>${dist}</targetDirectory>
              <targetFileName>engine.wasm</targetFileName>
              <!-- FULL only adds inlining, which browsers do for themselves, and nearly doubles the module. -->
              <optimizationLevel>ADVANCED</optimizationLevel>
              <!-- Without this, a null or an index out of bounds traps instead of throwing. -->
              <strict>true</strict>
              <minifying>${wasm.minify}</minifying>
            </configuration>
          </execution>
          <execution>
            <id>runtime</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-webassembly-gc-runtime</goal>
            </goals>
            <configuration>
              <targetDirectory>${teavm.runtime}</targetDirectory>
              <modular>true</modular>
              <minified>false</minified>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>dist</id>
            <phase>package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.pdfworks.wasm.build.Dist</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${teavm.runtime}/classes.wasm-runtime.js</argument>
                <argument>${dist}</argument>
                <argument>${wasm.minify}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
