package io.pdfworks.app;

import io.pdfworks.documents.Contents;
import io.pdfworks.jobs.WorkerHealth;
import io.pdfworks.platform.ApiException;
import io.pdfworks.platform.ErrorCode;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The probes for a load balancer or an orchestrator. */
@RestController
class HealthController {
  private static final int DATABASE_TIMEOUT_SECONDS = 2;

  private final DataSource database;
  private final Contents contents;
  private final WorkerHealth workers;

  HealthController(DataSource database, Contents contents, WorkerHealth workers) {
    this.database = database;
    this.contents = contents;
    this.workers = workers;
  }

  @GetMapping("/health/live")
  Map<String, String> live() {
    return Map.of("status", "live");
  }

  record Readiness(String status, String redis) {}

  /** Ready means that a job would run, which it does without Redis too. */
  @GetMapping("/health/ready")
  Readiness ready() {
    require(databaseAnswers(), "the database does not answer");
    require(contents.canStore(), "the blobs’ folder or bucket cannot be used");
    require(workers.workersAreRunning(), "the workers have stopped");
    return new Readiness("ready", workers.redisAnswers() ? "up" : "down");
  }

  private boolean databaseAnswers() {
    try (Connection connection = database.getConnection()) {
      return connection.isValid(DATABASE_TIMEOUT_SECONDS);
    } catch (SQLException e) {
      return false;
    }
  }

  private static void require(boolean healthy, String complaint) {
    if (!healthy) {
      throw new ApiException(
          ErrorCode.UNAVAILABLE, "Not ready: " + complaint + ". The server's log has more.");
    }
  }
}
