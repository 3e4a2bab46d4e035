# The jar carries PostgreSQL for amd64 and arm64, so it is built once, on the builder's own processor.
FROM --platform=$BUILDPLATFORM eclipse-temurin:25-jdk AS jdk

FROM --platform=$BUILDPLATFORM node:24-bookworm AS build
COPY --from=jdk /opt/java/openjdk /opt/java/openjdk
ENV JAVA_HOME=/opt/java/openjdk PATH=/opt/java/openjdk/bin:$PATH
WORKDIR /source
COPY . .
RUN ./pdfworks sbom

FROM eclipse-temurin:25-jre AS jre

# Debian 12, whose Tesseract and LibreOffice the tests run on.
FROM debian:bookworm-slim
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
RUN --mount=type=bind,source=infra/setup,target=/setup \
  apt-get update \
  && source /setup/common.sh && source /setup/packages.sh && source /setup/converters.sh \
  && require_converters ca-certificates curl redis-server tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --home-dir /var/lib/pdfworks pdfworks \
  && install -d -o pdfworks -g pdfworks -m 700 /var/lib/pdfworks
COPY --from=jre /opt/java/openjdk /opt/java/openjdk
COPY --from=build /source/app/target/pdfworks.jar /opt/pdfworks/
COPY --from=build /source/target/sbom /opt/pdfworks/sbom

ENV PATH=/opt/java/openjdk/bin:$PATH PDFWORKS_HOST=0.0.0.0 PDFWORKS_DATA_DIR=/var/lib/pdfworks
USER 10001:10001
VOLUME /var/lib/pdfworks
EXPOSE 8080
HEALTHCHECK --start-period=2m CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/health/ready"]
# tini reaps what the child processes leave behind.
ENTRYPOINT ["tini", "--", "java", "-jar", "/opt/pdfworks/pdfworks.jar"]
