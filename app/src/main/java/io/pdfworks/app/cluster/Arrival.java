package io.pdfworks.app.cluster;

import org.flywaydb.core.Flyway;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.stereotype.Component;

/** What a node does to the database before any module may use it. */
@Component
class Arrival implements FlywayMigrationStrategy {
  private final Roll roll;
  private final Partitions partitions;

  Arrival(Roll roll, Partitions partitions) {
    this.roll = roll;
    this.partitions = partitions;
  }

  @Override
  public void migrate(Flyway flyway) {
    flyway.migrate();
    roll.join();
    partitions.maintain();
  }
}
