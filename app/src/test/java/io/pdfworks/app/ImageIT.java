package io.pdfworks.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pdfworks.platform.Settings;
import java.io.File;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.ComposeContainer;
import org.testcontainers.containers.ContainerState;
import org.testcontainers.containers.wait.strategy.Wait;

/**
 * Does {@code docker compose up}, and runs OCR. Building the image takes too long for every run.
 */
@EnabledIfSystemProperty(named = "image", matches = "true")
class ImageIT {
  private static final String SERVICE = "pdfworks";

  @Test
  void theImageRecognizesTextInItsSandbox() throws Exception {
    assumeTrue(DockerClientFactory.instance().isDockerAvailable(), "There is no Docker engine");
    String port = String.valueOf(PackagedServer.freePort());

    try (var compose = new ComposeContainer(new File("../infra/compose.yaml"))) {
      compose
          .withBuild(true)
          .withEnv(Settings.PORT, port)
          .waitingFor(
              SERVICE,
              Wait.forLogMessage(".*/setup#token=.*", 1).withStartupTimeout(Client.PATIENCE))
          .start();
      ContainerState container = compose.getContainerByServiceName(SERVICE).orElseThrow();
      var client =
          new Client(
              "http://127.0.0.1:" + port,
              container
                  .execInContainer("cat", "/var/lib/pdfworks/first-api-key")
                  .getStdout()
                  .strip());
      byte[] scan =
          client.post(Drawn.TO_IMAGES, Form.of(Drawn.lettered("Sandbox"))).expect(200).bytes();

      byte[] result = client.post("/v1/tools/ocr", Form.of(scan)).expect(200).bytes();

      assertThat(Signatures.textOf(result)).contains("Sandbox");
      assertThat(container.execInContainer("id", "-u").getStdout().strip()).isNotEqualTo("0");
    }
  }
}
